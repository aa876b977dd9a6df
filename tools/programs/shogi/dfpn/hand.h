/* The attacker's hand as one number: a byte for each kind. */
#ifndef SHOGI_DFPN_HAND_H
#define SHOGI_DFPN_HAND_H

#include "shogi/rules/board.h"

typedef uint64_t Hand;

#define HAND_TOP_BITS 0x8080808080808080U
#define HAND_FULL     0x2020202020202000U /* more than a set has */

static inline Hand hand_one(unsigned kind) {
    return (Hand)1 << 8 * kind;
}

static inline unsigned hand_count(Hand hand, unsigned kind) {
    return (uint8_t)(hand >> 8 * kind);
}

static inline Hand hand_with(Hand hand, unsigned kind, unsigned count) {
    return hand - hand_count(hand, kind) * hand_one(kind) + count * hand_one(kind);
}

static inline Hand hand_of(uint8_t side) {
    Hand hand = 0;

    for (unsigned kind = PAWN; kind <= GOLD; ++kind) {
        hand += position.in_hand[side + kind] * hand_one(kind);
    }
    return hand;
}

/* All ones in the byte of each kind of which `hand` has at least as many as `other`. */
static inline Hand kinds_covered(Hand hand, Hand other) {
    return ((((hand | HAND_TOP_BITS) - other) & HAND_TOP_BITS) >> 7) * 0xFF;
}

static inline bool hand_covers(Hand hand, Hand other) {
    return kinds_covered(hand, other) == UINT64_MAX;
}

static inline Hand hand_max(Hand a, Hand b) {
    return (a & kinds_covered(a, b)) | (b & ~kinds_covered(a, b));
}

static inline Hand hand_min(Hand a, Hand b) {
    return a + b - hand_max(a, b);
}

#endif
