#include "quoridor/rules/borrow.h"

#include <string.h>

#include "quoridor/rules/position.h"

static Position waiting;

void position_borrow(void) {
    memcpy(&waiting, &position, sizeof waiting);
}

void position_give_back(void) {
    memcpy(&position, &waiting, sizeof position);
}
