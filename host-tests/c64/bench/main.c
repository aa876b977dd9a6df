#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"
#include "quoridor/engine/engine.h"

static const char usage[] = "usage: c64-bench cursor|load|review|start\n"
                            "       c64-bench times GAMES LEVEL...\n"
                            "       c64-bench wait FILE SPACING\n"
                            "       c64-bench profile SAMPLES LEVEL\n";

static unsigned number(const char *word, unsigned most) {
    char *end;
    unsigned long value = strtoul(word, &end, 10);
    if (*end || value < 1 || value > most) {
        fprintf(stderr, "c64-bench: \"%s\" is not a number from 1 to %u\n", word, most);
        exit(2);
    }
    return (unsigned)value;
}

int main(int count, char **words) {
    bool is_met = true;
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (count == 2 && strcmp(words[1], "cursor") == 0) {
        is_met = bench_cursor();
    } else if (count == 2 && strcmp(words[1], "load") == 0) {
        bench_load();
    } else if (count == 2 && strcmp(words[1], "review") == 0) {
        is_met = bench_review();
    } else if (count == 2 && strcmp(words[1], "start") == 0) {
        bench_start();
    } else if (count >= 4 && strcmp(words[1], "times") == 0) {
        for (int i = 3; i < count; ++i) {
            is_met &=
                bench_level((uint8_t)number(words[i], OPPONENT_COUNT), number(words[2], 1000));
        }
    } else if (count == 4 && strcmp(words[1], "wait") == 0) {
        is_met = bench_wait(words[2], number(words[3], 1000));
    } else if (count == 4 && strcmp(words[1], "profile") == 0) {
        profile((uint8_t)number(words[3], LEVEL_COUNT), number(words[2], 1000000));
    } else {
        fputs(usage, stderr);
        return 2;
    }
    monitor_quit();
    return !is_met;
}
