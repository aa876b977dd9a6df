/* Quoridor's side of the puzzle book. In the puzzles' overlay. */
#include "shell/puzzles/puzzle_game.h"

#include <string.h>

#include "quoridor/rules/position.h"
#include "shell/puzzles/puzzle.h"
#include "shell/record.h"
#include "shell/text.h"

#define MASTER 5

/* "puzzles" is a player's own book, or that of the first release. */
const char *const game_book_names[] = {"puzzles", "corridor.book", NULL};

const uint8_t game_puzzle_level = MASTER;
const char game_puzzle_items[] = "wShow routes\n";
const char game_puzzle_keys[] = "Space:wall  Return:play  T:hint  M:menu\n"
                                "Fire:play  Fire+side:wall  Hold:menu";

const char *game_puzzle_task(uint8_t plies) {
    static char text[sizeof "10 moves"];
    uint8_t moves;

    moves = (uint8_t)((uint8_t)(plies + 1) / 2);
    return strcat(strcpy(text, number_text(moves)), moves == 1 ? " move" : " moves");
}

const char *game_puzzle_hint(void) {
    if (IS_WALL(puzzle.solution[0])) {
        return "Place a wall";
    }
    return "Move your pawn";
}

/* Only one first move wins. A later move may be as good as the book's, and play will tell. */
bool game_puzzle_is_missed(void) {
    return record_ply == 1;
}

/* The shell's words say it all. */
void game_puzzle_remark(void) {
}
