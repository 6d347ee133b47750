public class Main {
    public static void main(String[] arguments) {
        String moves = Solver.solve(arguments[0]);
        System.out.println(moves == null ? "unsolvable" : moves);
    }
}
