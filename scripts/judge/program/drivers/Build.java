// Compiles submission.java as its site does, whatever its class and its package are called.
// Arguments: the folder, then javac's flags. It prints what to change before pasting, and writes
// the name of the class to run into main.txt.

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import javax.lang.model.element.Modifier;
import javax.tools.*;

class Build {
    /** The name that the site wants the class to have, if any. */
    static final String WANTED = "{class}";
    static final String CALL = "{call}";
    static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
    static Path folder;

    public static void main(String[] arguments) throws Exception {
        folder = Path.of(arguments[0]);
        String classes = Files.createDirectories(folder.resolve("classes")).toString();
        List<String> flags = new ArrayList<>(List.of(arguments).subList(1, arguments.length));
        flags.addAll(List.of("-proc:none", "-d", classes, "-cp", classes));

        String text = read("submission.java");
        JavacTask parser = (JavacTask) JAVAC.getTask(null, null, error -> {}, flags, null, List.of(file("submission.java", text)));
        CompilationUnitTree unit = parser.parse().iterator().next();
        String name = chooseClass(unit);
        String packageLine = "", prefix = "";
        int importsAt = 0;
        if (unit.getPackage() != null) {
            packageLine = "package " + spelled(unit.getPackageName()) + ";";
            prefix = spelled(unit.getPackageName()) + ".";
            importsAt = (int) Math.max(0, Trees.instance(parser).getSourcePositions().getEndPosition(unit, unit.getPackage()));
            if (!WANTED.isEmpty()) System.out.println("remove `" + packageLine + "`");
        }

        // The site's imports come first, or as early as a package allows.
        String imports = CALL.isEmpty() ? "" : read("imports.txt").replace('\n', ' ');
        List<JavaFileObject> files = new ArrayList<>();
        files.add(file("submission.java", text.substring(0, importsAt) + imports + text.substring(importsAt)));
        if (!CALL.isEmpty()) {
            files.add(file("driver.java", packageLine + read("driver.java").replace("new Solution(", "new " + name + "(")));
            files.add(file("Pair.java", read("Pair.java")));
        }
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        if (!JAVAC.getTask(null, null, found, flags, null, files).call()) {
            for (Diagnostic<? extends JavaFileObject> error : found.getDiagnostics()) {
                if (error.getKind() == Diagnostic.Kind.ERROR) report(error, imports);
            }
            System.exit(1);
        }
        Files.writeString(folder.resolve("main.txt"), prefix + (CALL.isEmpty() ? name : "JudgeDriver"));
    }

    /** A dotted name as it was written. `toString` would escape Korean letters. */
    static String spelled(ExpressionTree name) {
        if (name instanceof IdentifierTree) return ((IdentifierTree) name).getName().toString();
        if (!(name instanceof MemberSelectTree)) return "";
        MemberSelectTree dotted = (MemberSelectTree) name;
        return spelled(dotted.getExpression()) + "." + dotted.getIdentifier();
    }

    /** Of the classes with the method to start at: the site's, else the public one, else the first. */
    static String chooseClass(CompilationUnitTree unit) {
        String usual = CALL.isEmpty() ? "Main" : "Solution", chosen = null, thePublic = null;
        for (Tree declared : unit.getTypeDecls()) {
            if (!(declared instanceof ClassTree)) continue;
            ClassTree type = (ClassTree) declared;
            String name = type.getSimpleName().toString();
            boolean isPublic = type.getModifiers().getFlags().contains(Modifier.PUBLIC);
            if (isPublic) thePublic = name;
            boolean isBetter = chosen == null || name.equals(usual) || isPublic && !chosen.equals(usual);
            if (isBetter && type.getMembers().stream().anyMatch(Build::isStart)) chosen = name;
        }
        if (chosen == null) return usual;
        if (!WANTED.isEmpty() && !chosen.equals(usual)) {
            System.out.println("rename the class " + chosen + " to " + usual);
        }
        if (!WANTED.isEmpty() && thePublic != null && !thePublic.equals(chosen)) {
            System.out.println("remove `public` from the class " + thePublic);
        }
        return chosen;
    }

    static boolean isStart(Tree member) {
        if (!(member instanceof MethodTree)) return false;
        String name = ((MethodTree) member).getName().toString();
        return CALL.isEmpty() ? name.equals("main") : CALL.contains("." + name + "(");
    }

    /** As javac words it, with the line as the user wrote it. */
    static void report(Diagnostic<? extends JavaFileObject> error, String imports) throws Exception {
        String message = "error: " + error.getMessage(Locale.ROOT);
        if (error.getSource() != null && error.getLineNumber() > 0) {
            String[] lines = error.getSource().getCharContent(true).toString().split("\n", -1);
            String line = lines[(int) Math.min(error.getLineNumber(), lines.length) - 1].replace(imports, "");
            message = error.getSource().getName().substring(1) + ":" + error.getLineNumber() + ": " + message + "\n" + line;
        }
        System.err.println(message);
    }

    /** The text of a file of the folder, or nothing if the site supplies none. */
    static String read(String name) throws Exception {
        return Files.exists(folder.resolve(name)) ? Files.readString(folder.resolve(name)) : "";
    }

    /** A source that may hold a public class of any name. */
    static JavaFileObject file(String name, String text) {
        return new SimpleJavaFileObject(URI.create("text:///" + name), JavaFileObject.Kind.SOURCE) {
            public CharSequence getCharContent(boolean ignoresErrors) {
                return text;
            }

            public boolean isNameCompatible(String type, JavaFileObject.Kind kind) {
                return !type.endsWith("-info");
            }
        };
    }
}
