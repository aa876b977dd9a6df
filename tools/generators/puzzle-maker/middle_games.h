/* The judged chapters: middle games in which deep search finds one move far ahead of the rest. */
#ifndef PUZZLE_MAKER_MIDDLE_GAMES_H
#define PUZZLE_MAKER_MIDDLE_GAMES_H

#include <stdbool.h>
#include <stdint.h>

/* True if both hands in `position` are still well stocked, and the board is not bare. */
bool is_middle_game(void);

/* Prints "GAME POSITION" for the first middle-game position of this game in which one move stands
 * out, Beginner misses it, and the judgement holds up in play. */
void collect_middle_games(uint32_t game);

/* Offers `position`, which was collected from that game, to both chapters. */
void consider_middle_game(uint32_t game);

/* Prints both chapters. */
void write_judged_chapters(void);

#endif
