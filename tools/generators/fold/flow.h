/* Which registers and locals matter at each line of the listing, across all its functions. */
#ifndef FOLD_FLOW_H
#define FOLD_FLOW_H

#include <stdbool.h>
#include <stdint.h>

/* A set has these, and from FIRST_LOCAL up a bit for each byte of the function's locals. */
enum {
    A = 1,
    X = 2,
    Y = 4,
    FLAGS = 8, /* N and Z */
    ALL = 15,
    RESULT = A | X,
    FIRST_LOCAL = 16
};

typedef struct Flow {
    struct Flow *function; /* the line that begins it */
    struct Flow *target;   /* of a branch, a jump or a call, if that is in the listing */
    struct Flow *local;    /* the label of the one that the instruction names */
    uint64_t reads, writes;
    uint64_t live;     /* what matters on reaching the line */
    uint64_t result;   /* of a function: the registers that matter to a caller */
    uint64_t bits;     /* of a local: its own; of a function: the first that none has */
    uint8_t bytes;     /* of a local */
    bool is_addressed; /* of a local: it is used other than by name */
    bool calls_c;
} Flow;

/* One for each line, until the listing is first rearranged. */
extern Flow flows[];

/* `outside` holds the names that the program's other objects import, each between quotes. */
void find_flows(const char *outside);

#endif
