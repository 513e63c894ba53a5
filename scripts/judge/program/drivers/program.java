// Runs the submission's `main`, in the class Main, or the public class, or whichever has one.

class JudgeDriver {
    public static void main(String[] arguments) throws Throwable {
        java.io.File folder = new java.io.File(System.getProperty("java.class.path"));
        java.util.List<String> candidates = new java.util.ArrayList<>(java.util.Arrays.asList(folder.list()));
        candidates.sort(null);
        String source = new String(java.nio.file.Files.readAllBytes(new java.io.File(folder, "submission.java").toPath()));
        for (String file : candidates.toArray(new String[0])) {
            String declared = "/*public*/ class ".concat(file.replace(".class", ""));
            int end = source.indexOf(declared) + declared.length();
            if (source.contains(declared) && !Character.isJavaIdentifierPart(source.charAt(end))) candidates.add(0, file);
        }
        if (candidates.contains("Main.class")) candidates.add(0, "Main.class");

        for (String file : candidates) {
            if (!file.endsWith(".class") || file.equals("JudgeDriver.class")) continue;
            Class<?> type = Class.forName(file.replace(".class", ""), false, ClassLoader.getSystemClassLoader());
            try {
                java.lang.reflect.Method main = type.getDeclaredMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) arguments);
                return;
            } catch (NoSuchMethodException none) {
                continue;
            } catch (java.lang.reflect.InvocationTargetException thrown) {
                throw thrown.getCause();
            }
        }
        throw new NoSuchMethodException("no class has a main(String[])");
    }
}
