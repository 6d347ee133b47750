class Board {
    /** The board after the blank's move, or null at an edge. */
    static String moved(String board, char move) {
        int blank = board.indexOf('0');
        int row = blank / 3 + (move == 'D' ? 1 : move == 'U' ? -1 : 0);
        int column = blank % 3 + (move == 'R' ? 1 : move == 'L' ? -1 : 0);
        if (row < 0 || row > 2 || column < 0 || column > 2) return null;
        char[] tiles = board.toCharArray();
        tiles[blank] = tiles[3 * row + column];
        tiles[3 * row + column] = '0';
        return new String(tiles);
    }
}
