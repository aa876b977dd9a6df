/* What a proved puzzle shows: the facts by which it is given a chapter. */
#ifndef PUZZLE_MAKER_TRAITS_H
#define PUZZLE_MAKER_TRAITS_H

#include "puzzles/proof.h"

typedef struct {
    int plies;
    int own_hand, other_hand;     /* walls, at the start */
    int own_placed, other_placed; /* and in the solution */
    bool is_wall;                 /* the first move */
    int delay;                    /* the steps that it adds to the opponent's route */
    int advance;                  /* the steps that it takes off the solver's */
    int best_delay;               /* of any wall */
    int rival_steps;              /* other pawn moves that advance as far */
    int rivals;                   /* other moves that do as well in the race */
    int betters;                  /* those that do better */
    Move later_wall;              /* the solver's last, in the solution */
    Move other_wall;              /* the opponent's */
    Move threat;                  /* the wall that would delay the solver most, if it came now */
} Traits;

typedef struct {
    int delay;   /* the steps that a move adds to the opponent's route */
    int advance; /* the steps that it takes off the mover's */
} Effect;

/* For a legal move in `position`, after survey_begin. */
Effect effect_of(Move move);

/* For `position`, of which `proof` is the sound proof. */
Traits traits_of(const Proof *proof);

#endif
