/* Where the cycles go while the computer thinks: each frame's interrupt takes one sample. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench.h"
#include "quoridor/engine/engine.h"

#define DEBUG_FILE "build/c64/corridor/debug"

enum {
    ADDRESSES = 0x10000,
    SCOPES_MAX = 0x4000,
    ROWS_SHOWN = 40
};

typedef struct {
    char name[32];
    unsigned samples;
} Routine;

static unsigned samples_at[ADDRESSES];
static Routine routines[ADDRESSES]; /* by first address, until they are sorted */

static unsigned sample_one_move(void) {
    uint16_t move_made = c64_label("_turn_play");
    unsigned samples = 0;
    run_to("_game_choose_move");
    for (; !c64_run_to(move_made, 1); ++samples) {
        ++samples_at[c64_interrupted_at()];
        if (samples == THINKING_FRAMES) {
            vice_fail("the computer never moves:\n%s", c64_screen());
        }
    }
    follow_move(c64_peek(c64_label("_engine_status") + offsetof(EngineStatus, best)));
    return samples;
}

static long field(const char *line, const char *name) {
    const char *place = strstr(line, name);
    return place ? strtol(place + strlen(name), NULL, 0) : -1;
}

/* A routine starts at each label of the linker's debug file that is outside every .proc, and is
 * neither a cheap local (which has a parent), a macro's, nor the compiler's. The library has no
 * entries there but those that import from it. */
static void read_routines(void) {
    static bool is_outermost[SCOPES_MAX];
    static char line[1 << 16];
    FILE *file = fopen(DEBUG_FILE, "r");
    if (!file) {
        vice_fail("%s is missing: run make", DEBUG_FILE);
    }
    while (fgets(line, sizeof line, file)) {
        Routine found = {0};
        bool has_parent = strstr(line, ",parent=") != NULL;
        if (strncmp(line, "scope\t", 6) == 0) {
            is_outermost[field(line, "id=") % SCOPES_MAX] = !has_parent;
        } else if (sscanf(line, "sym id=%*d,name=\"%31[^\"]", found.name) != 1 ||
                   isupper(found.name[0]) || strncmp(found.name, "__", 2) == 0) {
            continue;
        } else if (strstr(line, "type=imp")) {
            routines[c64_label(found.name)] = found;
        } else if (strstr(line, "type=lab") && !has_parent &&
                   is_outermost[field(line, ",scope=") % SCOPES_MAX]) {
            routines[(uint16_t)field(line, ",val=")] = found;
        }
    }
    fclose(file);
}

static void credit_routines(void) {
    Routine *routine = routines;
    for (size_t address = 0; address < ADDRESSES; ++address) {
        if (routines[address].name[0]) {
            routine = routines + address;
        }
        routine->samples += samples_at[address];
    }
}

static int by_samples(const void *first, const void *second) {
    return (int)((const Routine *)second)->samples - (int)((const Routine *)first)->samples;
}

void profile(uint8_t level, unsigned samples) {
    unsigned taken = 0;
    for (unsigned game = 0; taken < samples; ++game) {
        start_numbered_game(level, game);
        while (!is_game_over() && taken < samples) {
            taken += sample_one_move();
        }
    }
    read_routines();
    credit_routines();
    qsort(routines, ADDRESSES, sizeof routines[0], by_samples);
    printf("Level %u, %u samples. The frame interrupt itself is not counted.\n", level, taken);
    printf("%7s %7s  %s\n", "Share", "Total", "Routine");
    double total = 0;
    for (size_t i = 0; i < ROWS_SHOWN && routines[i].samples; ++i) {
        double share = 100.0 * routines[i].samples / taken;
        total += share;
        printf("%6.1f%% %6.1f%%  %s\n", share, total, routines[i].name);
    }
}
