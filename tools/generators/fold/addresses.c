#include "fold/addresses.h"

#include <string.h>

#include "fold/listing.h"

#define CALL_BYTES 5

/* A routine needs a way in of six bytes, which this many calls pay for. */
#define LEAST_CALLS 4

/* Loads A and X from after the call that led to its own caller, and has that call return past them.
 * It keeps Y and the carry. */
static const char take_address[] = ".segment \"CODE\"\n"
                                   ".export take_address\n"
                                   "take_address:\n"
                                   "\ttsx\n"
                                   "\tjsr take_byte\n"
                                   "\tpha\n"
                                   "\tjsr take_byte\n"
                                   "\ttax\n"
                                   "\tpla\n"
                                   "\trts\n"
                                   "take_byte:\n"
                                   "\tinc $103,x\n"
                                   "\tbne :+\n"
                                   "\tinc $104,x\n"
                                   ":\tlda $103,x\n"
                                   "\tsta read_byte + 1\n"
                                   "\tlda $104,x\n"
                                   "\tsta read_byte + 2\n"
                                   "read_byte:\n"
                                   "\tlda $FFFF\n"
                                   "\trts";

static bool begins(const Line *line, const char *start) {
    return line->instruction && strncmp(line->instruction->text, start, strlen(start)) == 0;
}

static const char *address_in(const Line *load) {
    return strchr(load->instruction->text, '#') + strlen("#<");
}

/* The call, if the line and the next load an address for one; otherwise NULL. */
static const Instruction *call_after(const Line *line) {
    return line + 2 < lines + line_count && !line->is_hot && begins(line, "lda     #<") &&
                   begins(line + 1, "ldx     #>") && begins(line + 2, "jsr") && !*line[1].text &&
                   !*line[2].text && strcmp(address_in(line), address_in(line + 1)) == 0
               ? line[2].instruction
               : NULL;
}

static size_t count_calls(const Instruction *call, const char *segment) {
    size_t count = 0;

    for (const Line *line = lines; line != lines + line_count; ++line) {
        count += pays_for(line->segment, segment) && call_after(line) == call;
    }
    return count;
}

static void inline_for(const Instruction *call, const char *segment) {
    static unsigned count;
    const char *name = kept_text("addressed%u", ++count);

    for (Line *line = lines; line != lines + line_count; ++line) {
        if (may_call(line->segment, segment) && call_after(line) == call) {
            line->instruction =
                movable_instruction(kept_text("jsr     %s\n\t.addr   %s", name, address_in(line)),
                                    CALL_BYTES, line->file);
            line[1].instruction = line[2].instruction = NULL;
        }
    }
    listing_append(
        (Line){.text = kept_text(".segment %s\n.export %s\n%s:\n\tjsr take_address\n\tjmp%s",
                                 segment, name, name, call->text + strlen("jsr")),
               .file = call->file});
}

static void inline_in(bool is_core) {
    for (const Line *line = lines; line != lines + line_count; ++line) {
        const Instruction *call = call_after(line);

        if (call && is_core_segment(line->segment) == is_core &&
            count_calls(call, line->segment) >= LEAST_CALLS) {
            inline_for(call, line->segment);
        }
    }
}

void inline_addresses(void) {
    inline_in(true);
    inline_in(false);
    listing_append((Line){.text = take_address, .file = ANY_FILE});
    listing_close_gaps();
}
