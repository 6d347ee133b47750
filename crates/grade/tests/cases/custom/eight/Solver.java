import java.util.*;

class Solver {
    static String solve(String start) {
        Map<String, String> moves = new HashMap<>(Map.of(start, ""));
        Deque<String> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty() && !moves.containsKey("123456780")) {
            String board = waiting.remove();
            for (char move : "UDLR".toCharArray()) {
                String next = Board.moved(board, move);
                if (next != null && moves.putIfAbsent(next, moves.get(board) + move) == null) waiting.add(next);
            }
        }
        return moves.get("123456780");
    }
}
