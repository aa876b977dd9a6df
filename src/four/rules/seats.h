/* The four seats. quoridor/rules/board.h takes these in place of its two, and says what each macro
 * means. */
#ifndef FOUR_RULES_SEATS_H
#define FOUR_RULES_SEATS_H

#include <stdint.h>

#define PAWN_COUNT 4
#define WALLS_EACH 5

/* In the order of play, which is clockwise. */
#define RED    0 /* from e1 to rank 9 */
#define GREEN  1 /* from a5 to file i */
#define BLUE   2 /* from e9 to rank 1 */
#define PURPLE 3 /* from i5 to file a */
#define NOBODY 4

#define NEXT_PLAYER(player)     ((uint8_t)(((player) + 1) & 3))
#define PREVIOUS_PLAYER(player) ((uint8_t)(((player) + 3) & 3))

#define LINE_TO_GOAL(player, square) line_to_goal(player, square)
#define STEPS_MADE(player, square)   steps_made(player, square)
uint8_t line_to_goal(uint8_t player, uint8_t square);
uint8_t steps_made(uint8_t player, uint8_t square);

/* Bit n says that a square is in player n's goal. A corner is in two. */
extern const uint8_t goals_at[];
#define GOAL_OF(player)          bit_at[player]
#define IS_IN_GOAL(goal, square) (goals_at[square] & (goal))

/* The move of a player who has no other. Test for it first: IS_WALL is true of it. */
#define PASS          MOVE_COUNT
#define IS_PASS(move) ((move) == PASS)

/* judge_move's verdict on a pass when there is another move. */
#define REFUSED_PASS VERDICT_COUNT

#define MAX_PAWN_MOVES 6

#endif
