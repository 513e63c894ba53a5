// Calls the submission as its site does, once for each argument, and keeps what the last returns.

class JudgeDriver {
    public static void main(String[] arguments) throws Exception {
        for (String argument : arguments) {
            int n = Integer.parseInt(argument.split(" ")[0]);
            try (java.io.Writer answer = new java.io.FileWriter("judges-answer")) {
                answer.write(json({call}));
            }
        }
    }

    static Object count(int count) {
        return count;
    }

    static Object boards(java.util.List<java.util.List<String>> boards) {
        return boards;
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
