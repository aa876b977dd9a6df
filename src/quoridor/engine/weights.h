/* The evaluation's tables, which tools/generators/tuner fits. "Own" is the player to move. */
#ifndef QUORIDOR_ENGINE_WEIGHTS_H
#define QUORIDOR_ENGINE_WEIGHTS_H

#include <stdint.h>

/* A hand is empty, one wall, two or three, or more. */
#define HAND_CLASSES 4
#define HAND_SIZES   11
#define ROW_LENGTH   16 /* of leads, and of distances */
#define LEAD_ZERO    8  /* where in its row a lead of nothing stands */
#define RANK_COUNT   8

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

/* The sum of the tables is held to this, and the lead added outside it, so that a step is still
 * worth something in a game that is as good as over. */
#define MAX_TABLE_SCORE 87
#define MAX_LEAD_SCORE  16

extern uint8_t weights[WEIGHT_COUNT];

#endif
