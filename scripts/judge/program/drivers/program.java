// Runs the submission's `main`, in the class Main or else in whichever class has one.

class JudgeDriver {
    public static void main(String[] arguments) throws Throwable {
        String[] files = new java.io.File(System.getProperty("java.class.path")).list();
        java.util.Arrays.sort(files);
        java.util.List<String> candidates = new java.util.ArrayList<>(java.util.Arrays.asList(files));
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
