/* What is written around a move and may contradict it: its number, its side, the mark of a note. */
#ifndef RECORD_CLUES_H
#define RECORD_CLUES_H

#include "record/lexer.h"

/* A token that is missing has no `start`. The others last only as long as the Text. */
typedef struct {
    Token number;
    Token side;    /* a side's name or a player's */
    Token heading; /* the side that a line above the moves gives it */
    Token beside;  /* a cell or a remark that may say that it is a wall */
    bool is_called_wall;
    bool has_dots; /* as in "1..." */
    bool is_bracketed;
    const char *slashes; /* those that start a comment in C, or NULL */
    bool follows_move;   /* on its line, with no number between */
    const char *mark;    /* since that move, one that may start a note, such as ";"; or NULL */
    bool is_mark_spaced;
    bool is_mark_alone; /* on its line */
} Clues;

/* A move as it was played. */
typedef struct {
    const char *word;
    const char *comment; /* or NULL */
    Clues clues;
    unsigned line;
    uint8_t mover;
    bool is_square; /* a pawn's move, in a game that has walls */
} Ply;

/* Adds a token, and the punctuation from `gap` up to it, to the clues for the next move. */
void clues_gather(Clues *next, Source source, const char *gap, Token token);

/* The same for a remark in parentheses, which may be about the last move, if there is one. */
void clues_gather_aside(Clues *last, Clues *next, Token aside);

/* Returns them for a move, and starts on those for the one after. */
Clues clues_take(Clues *next);

/* The side of "Blue", "Blue (Bob)" or "Player 2", or -1. */
int side_named(Token name);

/* "White" and "Black" are sides, but either may move first. */
bool is_chess_side(Token name);

/* If a title gives the order of play, as "Blue Red" and "Blue to move" do, gives each of the first
 * moves its side. Sides that stand in the usual order are left out. */
void find_heading_sides(Source title, const char *start, Token sides[MAX_SIDES]);

#endif
