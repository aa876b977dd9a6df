/* What shogi's tests share. */
#ifndef SHOGI_FIXTURE_H
#define SHOGI_FIXTURE_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* Sets a position that must be legal. */
void set(const char *sfen);

/* Sets a legal position of about this many pieces. They lie within `reach` squares of GOTE's king,
 * and SENTE may have a king too. GOTE holds the rest, or a part of it. */
void set_at_random(uint64_t *state, unsigned pieces, unsigned reach);

#endif
