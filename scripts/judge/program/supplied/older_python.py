# Python 3.14 puts off evaluating an annotation, so it misses a name that lacks its import. The sites'
# Python evaluates each where it stands, and so does what this `compile` makes of the submission.

import __future__
import ast
import builtins

usual_compile = compile


FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


def make_eager(module: ast.Module) -> ast.Module:
    """It keeps a list of the nodes to visit, since a long chain of `elif` is too deep for recursion."""
    to_visit = [(module, False)]
    while to_visit:
        node, is_in_function = to_visit.pop()
        if isinstance(node, (ast.ClassDef, *FUNCTIONS)):
            is_in_function = isinstance(node, FUNCTIONS)
        if isinstance(node, FUNCTIONS):
            # The last decorator is the first to get the function.
            reader = ast.parse("lambda function: (function.__annotations__, function)[1]", mode="eval")
            node.decorator_list.append(ast.increment_lineno(reader.body, node.lineno - 1))
        # No Python evaluates the annotation of a local variable.
        for _, block in ast.iter_fields(node):
            if isinstance(block, list) and not is_in_function:
                block[:] = [new for old in block for new in with_annotation(old)]
        children = ast.iter_child_nodes(node)
        to_visit += [(child, is_in_function) for child in children if not isinstance(child, ast.expr)]
    return module


def with_annotation(node: object) -> list[object]:
    if isinstance(node, ast.AnnAssign):
        return [node, ast.copy_location(ast.Expr(node.annotation), node)]
    return [node]


def compile_eagerly(source: object, filename: object, mode: str, *more: object, **named: object) -> object:
    code = usual_compile(source, filename, mode, *more, **named)
    is_submission = str(filename).endswith("submission.py") and not more and not named
    if not is_submission or code.co_flags & __future__.annotations.compiler_flag:
        return code
    return usual_compile(make_eager(ast.parse(source, filename)), filename, mode)


builtins.compile = compile_eagerly
