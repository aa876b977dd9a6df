/* The judged chapters: middle games in which deep search finds one move far ahead of the rest. */
#ifndef PUZZLE_MAKER_MIDDLE_GAMES_H
#define PUZZLE_MAKER_MIDDLE_GAMES_H

#include <stdbool.h>
#include <stdint.h>

/* True if both hands in `position` are still well stocked, and the board is not bare. */
bool is_middle_game(void);

/* Prints "GAME POSITION" for each middle-game position of this game in which one move seems to
 * stand out, and a weak level misses it. */
void collect_middle_games(uint32_t game);

/* Judges `position`, which arose in that game, and keeps it if the judgement holds up in play. */
void consider_middle_game(uint32_t game);

/* Prints both chapters. */
void write_judged_chapters(void);

#endif
