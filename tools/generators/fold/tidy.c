#include "fold/tidy.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "fold/flow.h"
#include "fold/listing.h"

#define SHARED_BYTES 6

/* A local that matters as its function begins is a static one. */
static uint64_t lasting_locals(const Flow *function) {
    uint64_t lasting = function->live;

    for (const Flow *flow = function; flow->function == function; ++flow) {
        lasting |= flow->calls_c ? flow[1].live : 0;
    }
    return lasting;
}

static void move_local(Flow *local, uint8_t place) {
    for (Flow *flow = local; flow->function == local->function; ++flow) {
        Line *line = lines + (flow - flows);

        if (line->instruction && flow->local == local) {
            const char *text = line->instruction->text;

            line->instruction = instruction_of(
                kept_text("%.3s     regbank+%d", text, place + (strchr(text, '+') != NULL)),
                line->file);
        }
    }
    lines[local - flows].text = lines[local - flows + 1].text = "";
}

void share_locals(void) {
    uint64_t lasting = 0;
    uint8_t used = 0;

    for (Flow *flow = flows; flow != flows + line_count; ++flow) {
        const Instruction *instruction = lines[flow - flows].instruction;

        if (instruction && !flow->local && strstr(instruction->text, "regbank")) {
            errx(EXIT_FAILURE, "a folded program may have no register variables");
        }
        if (flow->function == flow) {
            lasting = lasting_locals(flow);
            used = 0;
        } else if (flow->bytes && !flow->is_addressed && !(flow->bits & lasting) &&
                   used + flow->bytes <= SHARED_BYTES) {
            move_local(flow, used);
            used += flow->bytes;
        }
    }
}

static bool is_load(const Instruction *instruction) {
    return instruction &&
           strstr("lda ldx ldy tax tay txa tya", kept_text("%.3s", instruction->text));
}

/* A load of what has just been stored changes only the flags. */
static bool is_reload(size_t at) {
    const Instruction *store = lines[at - 1].instruction;
    const char *load = lines[at].instruction->text;

    return store && !*lines[at].text && *load == 'l' && store->text == kept_text("st%s", load + 2);
}

void remove_dead_loads(void) {
    for (size_t at = line_count; --at;) {
        if (is_load(lines[at].instruction) &&
            !(flows[at + 1].live & (is_reload(at) ? FLAGS : flows[at].writes))) {
            lines[at].instruction = NULL;
        }
    }
    listing_close_gaps();
}
