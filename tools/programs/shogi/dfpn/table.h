/* What the proof-number search knows of positions, in bounded memory. When the table fills, the
 * entries that took the least work make way. */
#ifndef SHOGI_DFPN_TABLE_H
#define SHOGI_DFPN_TABLE_H

#include "shogi/dfpn/hand.h"

#define ANY_LENGTH UINT16_MAX

/* A position is one of three things:
 *   mated (proof 0): within `plies`, by any attacker who holds at least `hand`;
 *   safe (disproof 0): for `plies`, from any attacker who holds at most `hand`;
 *   open: the numbers are those of a search of `plies` with just that hand. */
typedef struct {
    uint64_t key; /* of the board and the side to move; never 0 */
    Hand hand;
    uint32_t proof, disproof;
    uint16_t plies;
    /* Open: the nearest to the root that it has been met. Safe: the earliest position of the path
     * whose repetition it relies on, or NO_PLY. */
    uint16_t ply;
    unsigned work : 31;
    unsigned has_repeated : 1; /* on some path it is safe by repetition */
} Entry;

#define NO_PLY UINT16_MAX

/* Empties the table, and lets it grow this large. */
void table_reset(uint32_t kilobytes);

/* Given an entry's key, hand and plies, fills in the rest from one that settles it, or else from
 * its open one. False if there is neither. */
bool table_find(Entry *entry);

void table_store(const Entry *entry);

void table_prefetch(uint64_t key);

#endif
