// Calls the submission as a judge does.
// Arguments: the file for the last returned value, then n for each call.

class JudgeDriver {
    public static void main(String[] arguments) throws Exception {
        for (int i = 1; i < arguments.length; i++) {
            Object returned = CALL(Integer.parseInt(arguments[i].split(" ")[0]));
            try (java.io.Writer answer = new java.io.FileWriter(arguments[0])) {
                answer.write(json(returned));
            }
        }
    }

    static String json(Object value) {
        if (value instanceof Iterable) {
            java.util.StringJoiner list = new java.util.StringJoiner(",", "[", "]");
            for (Object item : (Iterable<?>) value) list.add(json(item));
            return list.toString();
        }
        return value instanceof String ? "\"".concat((String) value).concat("\"") : String.valueOf(value);
    }
}
