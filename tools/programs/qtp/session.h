/* The engine behind the Quoridor Text Protocol. */
#ifndef QTP_SESSION_H
#define QTP_SESSION_H

#include <stdint.h>
#include <stdio.h>

/* Answers commands until `quit` or the end of the input. Writes nothing to standard error. */
void qtp_serve(FILE *in, FILE *out, uint8_t level, uint16_t seed);

#endif
