/* The rules' cases and perft, on the 6502. Reads cases/rules.tsv from standard input. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "quoridor/core/rule_cases.h"

static char row[MAX_CASE_LINE];

int main(void) {
    uint16_t rows = 0;
    const char *fault;

    while (fgets(row, sizeof row, stdin) != NULL) {
        if (strncmp(row, "kind\t", 5) == 0) {
            continue;
        }
        fault = check_rules_row(row);
        if (fault != NULL) {
            printf("%s: %s", fault, row);
            return EXIT_FAILURE;
        }
        ++rows;
    }
    position_reset();
    if (rows == 0 || count_leaves(1) != 131 || count_leaves(2) != 16677) {
        puts("no cases were read, or perft differs");
        return EXIT_FAILURE;
    }
    printf("6502: %u rule cases and perft to depth 2 agree\n", rows);
    return EXIT_SUCCESS;
}
