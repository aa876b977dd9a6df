/* The evaluation's tables and the network's weights, which `make weights` fits. "Own" is the player
 * to move. */
#ifndef QUORIDOR_ENGINE_WEIGHTS_H
#define QUORIDOR_ENGINE_WEIGHTS_H

#include "quoridor/rules/position.h"

/* A hand is empty, one wall, two or three, or more. */
#define HAND_CLASSES 4
#define HAND_SIZES   11
#define ROW_LENGTH   16 /* of leads, and of distances */
#define LEAD_ZERO    8  /* where in its row a lead of nothing stands */
#define RANK_COUNT   8

#define CLAMP(value, least, most)                                                                  \
    ((value) < (least) ? (least) : (value) > (most) ? (most) : (value))
#define DISTANCE_COLUMN(distance) (CLAMP(distance, 1, ROW_LENGTH) - 1)
#define HAND_COLUMN(player)                                                                        \
    (position.walls_left[player] < HAND_SIZES ? position.walls_left[player] : HAND_SIZES - 1)

/* Where each table starts. A pawn's rows go by the class of the hand that can hinder it. */
#define WEIGHTS_LEAD           0   /* [own class][other class][other distance - own distance] */
#define WEIGHTS_OWN_DISTANCE   256 /* [other class][distance - 1] */
#define WEIGHTS_OTHER_DISTANCE 320
#define WEIGHTS_OWN_RANK       384 /* [other class][ranks from the start] */
#define WEIGHTS_OTHER_RANK     416
#define WEIGHTS_HANDS          448 /* [own walls][other walls] */
#define WEIGHT_COUNT           569

#define TERM_COUNT  6
#define WEIGHT_ZERO 128

/* The corrected sum of the tables is held to this, and the lead added outside it, so that a step is
 * still worth something in a game that is as good as over. */
#define MAX_TABLE_SCORE 87
#define MAX_LEAD_SCORE  16

extern uint8_t weights[WEIGHT_COUNT];

/* The network has a row of weights for each input, as one pawn sees it (network.h). The walls' rows
 * come first. */
#define UNIT_COUNT          16
#define EXIT_FILES          5
#define ROWS_DISTANCE       128 /* [distance - 1] */
#define ROWS_RIVAL_DISTANCE 144
#define ROWS_SQUARE         160 /* short of the goal */
#define ROWS_EXIT           232 /* [the file where its route ends][the rival's walls] */
#define ROWS_MOVER_HAND     287 /* [its walls], if it is to move; the other's follow */
#define ROW_BLANK           309 /* all 0 */
#define ROW_COUNT           310

/* In ones' complement, so that a 6502 adds a column of them without clearing a carry. */
extern uint8_t network_weights[ROW_COUNT * UNIT_COUNT];

#endif
