/* Finds a mate, of any length, for each line of SFEN on standard input. For the benchmark. */
#include <stdio.h>
#include <string.h>

#include "shogi/dfpn/search.h"
#include "shogi/notation/sfen.h"
#include "shogi/notation/usi.h"

#define EFFORT    10000000
#define KILOBYTES (256 * 1024)

int main(void) {
    char line[2 * SFEN_SIZE];

    while (fgets(line, sizeof line, stdin)) {
        line[strcspn(line, "\n")] = '\0';
        if (position_from_sfen(line)) {
            return 1;
        }
        table_reset(KILOBYTES);
        dfpn_effort = EFFORT;
        Answer answer = dfpn_search(ANY_LENGTH);

        printf("%s after %u positions\n",
               answer.finding == DFPN_MATE ? move_to_text(answer.move) : "nothing",
               (unsigned)(EFFORT - dfpn_effort));
    }
    return 0;
}
