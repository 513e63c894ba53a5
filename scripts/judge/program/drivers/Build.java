// Compiles submission.java as its site does, and writes main.jar, which names the class to run.
// Arguments: the folder, then javac's flags. It is one class, so that the judge can keep one file.

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.lang.reflect.Method;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import java.util.jar.*;
import javax.lang.model.element.Modifier;
import javax.tools.*;

class Build extends SimpleJavaFileObject {
    static final JavaCompiler JAVAC = Objects.requireNonNull(ToolProvider.getSystemJavaCompiler());
    static Path folder;
    /** The name that the site wants the class to have, and its call of a function, if it has them. */
    static String wanted, call;

    public static void main(String[] arguments) throws Exception {
        folder = Path.of(arguments[0]);
        Files.writeString(folder.resolve("version.txt"), String.valueOf(Runtime.version().feature()));
        String[] site = read("site.txt").split("\n");
        wanted = site[0];
        call = site[1];
        int version = Integer.parseInt(site[2]);
        // Java 25 starts a `main` of any kind, also outside a class, and does so even after `--release`.
        boolean isBefore25 = version < 25;

        String classes = Files.createDirectories(folder.resolve("classes")).toString();
        List<String> flags = new ArrayList<>(List.of(arguments).subList(1, arguments.length));
        flags.addAll(List.of("-proc:none", "-d", classes, "-cp", classes));
        // An older JDK than the site's can only build for its own version.
        if (version > 0 && version <= Runtime.version().feature()) flags.add("--release=" + version);

        String text = read("submission.java");
        JavacTask parser = (JavacTask) JAVAC.getTask(null, null, error -> {}, flags, null, List.of(new Build("submission.java", text)));
        CompilationUnitTree unit = parser.parse().iterator().next();
        ClassTree start = chooseClass(unit);
        SourcePositions positions = Trees.instance(parser).getSourcePositions();
        if (isBefore25) checkHasClass(unit, positions);
        if (!wanted.isEmpty()) checkNames(unit, start, positions);

        // The site's imports share the first line, so every line keeps its number.
        String imports = call.isEmpty() ? "" : read("imports.txt").replace('\n', ' ');
        List<JavaFileObject> files = new ArrayList<>(List.of(new Build("submission.java", imports + text)));
        files.add(new Build("driver.java", read("driver.java")));
        files.add(new Build("Pair.java", read("pair.txt")));
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        if (!JAVAC.getTask(null, null, found, flags, null, files).call()) {
            for (Diagnostic<? extends JavaFileObject> error : found.getDiagnostics()) {
                if (error.getKind() == Diagnostic.Kind.ERROR) report(error, imports);
            }
            System.exit(1);
        }
        String prefix = unit.getPackage() == null ? "" : spelled(unit.getPackageName()) + ".";
        String name = start == null ? "Main" : prefix + start.getSimpleName();
        boolean startsItself = call.isEmpty() && (!isBefore25 || hasPlainMain(name));
        writeJar(startsItself ? name : "JudgeDriver");
    }

    /** A jar's manifest is UTF-8 on every system. On Windows' command line, a Korean name would be lost. */
    static void writeJar(String start) throws Exception {
        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.put(Attributes.Name.CLASS_PATH, "classes/");
        attributes.put(Attributes.Name.MAIN_CLASS, start);
        new JarOutputStream(Files.newOutputStream(folder.resolve("main.jar")), manifest).close();
    }

    /** Whether the compiled class has `public static void main(String[])`. None of its code runs. */
    static boolean hasPlainMain(String name) throws Exception {
        ClassLoader loader = new URLClassLoader(new URL[] {folder.resolve("classes").toUri().toURL()});
        try {
            Method main = loader.loadClass(name).getMethod("main", String[].class);
            return java.lang.reflect.Modifier.isStatic(main.getModifiers()) && main.getReturnType() == void.class;
        } catch (ReflectiveOperationException missing) {
            return false;
        }
    }

    /** Ends the build if the parser has made up a class for methods that stand in none. That has no end. */
    static void checkHasClass(CompilationUnitTree unit, SourcePositions positions) {
        for (ClassTree type : classes(unit)) {
            if (positions.getEndPosition(unit, type) != Diagnostic.NOPOS) continue;
            long line = unit.getLineMap().getLineNumber(positions.getStartPosition(unit, type));
            System.err.println("submission.java:" + line + ": error: before Java 25, every method and field must be inside a class");
            System.exit(1);
        }
    }

    /** Ends the build if the site would not find its class, and says which lines to change. */
    static void checkNames(CompilationUnitTree unit, ClassTree start, SourcePositions positions) {
        Map<Tree, String> changes = new LinkedHashMap<>();
        if (unit.getPackage() != null) {
            changes.put(unit.getPackage(), "remove `package " + spelled(unit.getPackageName()) + ";`");
        }
        for (ClassTree type : classes(unit)) {
            String name = type.getSimpleName().toString();
            if (name.equals(wanted)) continue;
            if (type == start) changes.put(type, "rename the class " + name + " to " + wanted);
            else if (isPublic(type)) changes.put(type, "remove `public` from the class " + name);
        }
        if (changes.isEmpty()) return;
        System.err.println("error: the site needs the class " + wanted + ", with no package line and no other public class");
        changes.forEach((tree, change) -> {
            long line = unit.getLineMap().getLineNumber(positions.getStartPosition(unit, tree));
            System.err.println("hint: line " + line + ": " + change);
        });
        System.exit(1);
    }

    /** A dotted name as it was written. `toString` would escape Korean letters. */
    static String spelled(ExpressionTree name) {
        if (name instanceof IdentifierTree) return ((IdentifierTree) name).getName().toString();
        if (!(name instanceof MemberSelectTree)) return "";
        MemberSelectTree dotted = (MemberSelectTree) name;
        return spelled(dotted.getExpression()) + "." + dotted.getIdentifier();
    }

    /** The class that the site wants. Else, of those with the best method to start at, the public one or the first. */
    static ClassTree chooseClass(CompilationUnitTree unit) {
        ClassTree chosen = null;
        int best = 0;
        for (ClassTree type : classes(unit)) {
            if (type.getSimpleName().contentEquals(wanted)) return type;
            int fit = type.getMembers().stream().mapToInt(Build::fitAsStart).max().orElse(0);
            if (fit > best || fit > 0 && fit == best && isPublic(type)) {
                chosen = type;
                best = fit;
            }
        }
        return chosen;
    }

    static ClassTree[] classes(CompilationUnitTree unit) {
        return unit.getTypeDecls().stream().filter(ClassTree.class::isInstance).toArray(ClassTree[]::new);
    }

    static boolean isPublic(ClassTree type) {
        return type.getModifiers().getFlags().contains(Modifier.PUBLIC);
    }

    /** 2 for `public static void main(String[])`, 1 for another method with the name to start at, else 0. */
    static int fitAsStart(Tree member) {
        if (!(member instanceof MethodTree)) return 0;
        MethodTree method = (MethodTree) member;
        if (!call.isEmpty()) return call.contains("." + method.getName() + "(") ? 1 : 0;
        if (!method.getName().contentEquals("main")) return 0;
        boolean isOpen = method.getModifiers().getFlags().containsAll(Set.of(Modifier.PUBLIC, Modifier.STATIC));
        return isOpen && method.getParameters().toString().matches("[^,]*String(\\[]|\\.\\.\\.)[^,]*") ? 2 : 1;
    }

    /** As javac words it, with the line as the user wrote it. */
    static void report(Diagnostic<? extends JavaFileObject> error, String imports) throws Exception {
        String message = "error: " + error.getMessage(Locale.ROOT);
        if (error.getSource() != null && error.getLineNumber() > 0) {
            String[] lines = error.getSource().getCharContent(true).toString().split("\n", -1);
            String line = lines[(int) Math.min(error.getLineNumber(), lines.length) - 1].replace(imports, "");
            message = new java.io.File(error.getSource().getName()).getName() + ":" + error.getLineNumber() + ": " + message + "\n" + line;
        }
        System.err.println(message);
    }

    /** The text of a file of the folder, or nothing if the site supplies none. */
    static String read(String name) throws Exception {
        return Files.exists(folder.resolve(name)) ? Files.readString(folder.resolve(name)) : "";
    }

    final String content;

    /** An instance is a source file for javac. */
    Build(String name, String content) {
        super(URI.create("text:///" + name), Kind.SOURCE);
        this.content = content;
    }

    public CharSequence getCharContent(boolean ignoresErrors) {
        return content;
    }

    /** It may hold a public class of any name: `checkNames` has the site's rule. */
    public boolean isNameCompatible(String type, Kind kind) {
        return !type.endsWith("-info");
    }
}
