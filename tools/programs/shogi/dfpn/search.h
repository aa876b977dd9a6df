/* Depth-first proof-number search (df-pn) for a mate by SENTE, from the current position. When GOTE
 * is to move, it must be in check. The position is left as it was. */
#ifndef SHOGI_DFPN_SEARCH_H
#define SHOGI_DFPN_SEARCH_H

#include "shogi/dfpn/table.h"
#include "shogi/rules/move.h"

/* No line is followed further. The longest known problem has 1,525 plies. */
#define DFPN_MAX_PLIES 2000

typedef enum {
    DFPN_MATE,
    DFPN_NOT_WITHIN, /* the limit; there may be a longer mate */
    DFPN_NO_MATE,
    DFPN_GAVE_UP
} Finding;

typedef struct {
    Finding finding;
    unsigned plies; /* a mate takes at most this many */
    Move move;      /* one that mates; or the defence that escapes, or seems to last longest */
} Answer;

/* The positions that searches may still visit. They count it down. */
extern uint64_t dfpn_effort;

/* `limit` is in plies, or ANY_LENGTH. Call table_reset first, and again for another set of pieces.
 */
Answer dfpn_search(unsigned limit);

/* The same, but no drop counts that can be taken with check and handed back. That excuses more than
 * the futile ones, so the players' length is never less. `limit` may not be ANY_LENGTH. */
Answer dfpn_search_leniently(unsigned limit);

/* Of the board and the side to move. */
uint64_t board_key(void);

#endif
