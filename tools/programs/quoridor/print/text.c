#include <string.h>

#include "quoridor/print/board.h"

#define CELL_WIDTH 4
#define GRID_WIDTH (BOARD_SIZE * CELL_WIDTH + 1)
#define GRID_ROWS  (BOARD_SIZE * 2 + 1)

/* Row 0 is the border behind red's home. */
typedef char Grid[GRID_ROWS][GRID_WIDTH + 1];

static void draw_frame(Grid grid) {
    for (int row = 0; row < GRID_ROWS; ++row) {
        bool is_border = row == 0 || row == GRID_ROWS - 1;

        memset(grid[row], is_border ? '-' : ' ', GRID_WIDTH);
        grid[row][0] = grid[row][GRID_WIDTH - 1] = is_border ? '+' : '|';
        grid[row][GRID_WIDTH] = '\0';
    }
}

static char *square_in(Grid grid, Move move) {
    return &grid[move_rank[move] * 2 + 1][move_file[move] * CELL_WIDTH + CELL_WIDTH / 2];
}

static void draw_wall(Grid grid, Move wall) {
    int row = move_rank[wall] * 2 + 2;
    int column = (move_file[wall] + 1) * CELL_WIDTH;

    if (IS_HORIZONTAL(wall)) {
        memset(&grid[row][column - CELL_WIDTH + 1], '=', 2 * CELL_WIDTH - 1);
    } else {
        grid[row - 1][column] = grid[row][column] = grid[row + 1][column] = '#';
    }
}

void draw_text_board(FILE *out, const char pawn_letters[PAWN_COUNT], bool turned) {
    Grid grid;

    draw_frame(grid);
    for (Move move = 0; move < MOVE_COUNT; ++move) {
        if (!IS_WALL(move)) {
            *square_in(grid, move) = '.';
        } else if (has_wall(move)) {
            draw_wall(grid, move);
        }
    }
    for (uint8_t player = 0; player < PAWN_COUNT; ++player) {
        *square_in(grid, position.pawn[player]) = pawn_letters[player];
    }
    for (int line = 0; line < GRID_ROWS; ++line) {
        fprintf(out, "%c %s\n", line % 2 ? '9' - line / 2 : ' ',
                grid[turned ? line : GRID_ROWS - 1 - line]);
    }
    fputs("    a   b   c   d   e   f   g   h   i\n", out);
}

void draw_text(FILE *out, const Caption *caption) {
    CaptionLines lines;

    caption_break(&lines, caption, fixed_width);
    for (int i = 0; i < lines.count; ++i) {
        if (i == lines.title_count) {
            draw_text_board(out, PLAYER_LETTERS, false);
        }
        fprintf(out, "  %s\n", lines.lines[i].text);
    }
}
