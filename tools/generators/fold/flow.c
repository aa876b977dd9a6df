#include "fold/flow.h"

#include <string.h>

#include "fold/listing.h"

/* Anything else is taken to read every register. */
static const struct {
    const char *starts;
    uint8_t reads, writes;
} effects[] = {
    {"|lda|", 0, A | FLAGS},
    {"|ldx|", 0, X | FLAGS},
    {"|ldy|", 0, Y | FLAGS},
    {"|tax|", A, X | FLAGS},
    {"|tay|", A, Y | FLAGS},
    {"|txa|", X, A | FLAGS},
    {"|tya|", Y, A | FLAGS},
    {"|sta|", A, 0},
    {"|stx|", X, 0},
    {"|sty|", Y, 0},
    {"|adc|and|asl|cmp|eor|lsr|ora|rol|ror|sbc|", A, FLAGS},
    {"|cpx|dex|inx|", X, FLAGS},
    {"|cpy|dey|iny|", Y, FLAGS},
    {"|dec|inc|incsp1|incsp2|incsp3|incsp4|incsp5|", 0, FLAGS},
    {"|clc|sec|bcc|bcs|jcc|jcs|jmp|rts|", 0, 0},
    {"|beq|bne|bmi|bpl|jeq|jne|jmi|jpl|", FLAGS, 0},
    {"|pusha|", A, FLAGS},
    {"|pusha0|", A, X | FLAGS},
    {"|ldax0sp|pushw0sp|", 0, RESULT | FLAGS},
    {"|ldaxysp|pushwysp|", Y, RESULT | FLAGS},
};

Flow flows[MOST_LINES];

static const char *operand_of(const Line *line) {
    return line->instruction->text + 3 + strspn(line->instruction->text + 3, " ");
}

static void find_effect(const Line *line, Flow *flow) {
    const char *operand = operand_of(line);
    bool is_transfer = line->instruction->is_call || line->instruction->is_exit;
    const char *name = is_transfer && *operand && !flow->target
                           ? kept_text("|%s|", operand)
                           : kept_text("|%.3s|", line->instruction->text);

    flow->reads = is_transfer && flow->target ? 0 : ALL;
    if (is_transfer && !flow->target && *operand == '_') {
        flow->reads = RESULT;
    }
    flow->writes = flow->reads == ALL ? 0 : ALL;
    for (size_t at = 0; at < sizeof effects / sizeof *effects; ++at) {
        if (strstr(effects[at].starts, name)) {
            flow->reads = effects[at].reads | (strstr(operand, ",x") ? X : 0) |
                          (strstr(operand, ",y") ? Y : 0);
            flow->writes = effects[at].writes;
        }
    }
    if (strchr("bj", *line->instruction->text) && !is_transfer && !flow->target) {
        flow->reads = ALL; /* a branch out of the listing, such as to the runtime's exit */
    }
    flow->calls_c =
        line->instruction->is_call && (*operand == '_' || strstr("callax jmpvec", operand));
}

static Flow *flow_at(const char *symbol, size_t file) {
    const Line *line = line_defining(symbol, file);

    return line ? flows + (line - lines) : NULL;
}

/* Its bytes take the function's next two bits, while there are any. */
static void declare_local(const Line *label, Flow *local) {
    if (local->function->bits && (label[1].text == kept_text("\t.res\t1,$00") ||
                                  label[1].text == kept_text("\t.res\t2,$00"))) {
        local->bytes = (uint8_t)(label[1].text[strlen("\t.res\t")] - '0');
        local->bits = local->function->bits * 3;
        local->function->bits <<= 2;
    }
}

static void use_local(const Line *line, Flow *flow, Flow *local) {
    const char *operand = operand_of(line);
    const char *rest = operand + strcspn(operand, "+,");
    uint64_t bit = local->bits / 3 << (*rest != '\0');

    flow->local = local;
    if (*operand != 'L' || (*rest && strcmp(rest, "+1") != 0)) {
        local->is_addressed = true;
    } else if (strncmp(line->instruction->text, "st", 2) == 0) {
        flow->writes |= bit;
    } else {
        flow->reads |= bit;
    }
}

/* A function whose address is taken, or that is called from outside, keeps all of its result. */
static void link_flows(const char *outside) {
    Flow *function = NULL;

    for (size_t at = 0; at < line_count; ++at) {
        const Line *line = lines + at;
        const char *text = line->instruction ? line->instruction->text : line->text;
        const char *symbol = strpbrk(text, "_L");
        Flow *named = symbol ? flow_at(symbol, line->file) : NULL;

        if (symbol && strncmp(text, ".proc", strlen(".proc")) == 0) {
            function = flows + at;
            function->bits = FIRST_LOCAL;
            function->result |=
                strstr(outside, kept_text("\"%.*s\"", (int)strcspn(symbol, ":"), symbol)) ? RESULT
                                                                                          : 0;
        } else if (text == kept_text(".endproc")) {
            function = NULL;
        } else if (line->instruction && strchr("bj", *text)) {
            flows[at].target = named;
        } else if (named && (line->instruction || strstr(text, ".addr"))) {
            named->result = RESULT;
        }
        flows[at].function = function;
        if (line->instruction) {
            find_effect(line, flows + at);
            if (named && named->bytes) {
                use_local(line, flows + at, named);
            }
        } else if (named && strstr(text, ".addr")) {
            named->is_addressed = true;
        } else if (named == flows + at && function) {
            declare_local(line, named);
        }
    }
}

static bool add(uint64_t *set, uint64_t more) {
    uint64_t before = *set;

    *set |= more;
    return *set != before;
}

/* True if anything more was found to matter. */
static bool spread(size_t at) {
    const Instruction *instruction = lines[at].instruction;
    Flow *flow = flows + at;
    Flow *target = flow->target;
    bool is_call = target && target->function == target;
    uint64_t after = flow[1].live;
    uint64_t own_result = flow->function ? flow->function->result : ALL;
    bool has_grown = false;

    if (instruction && instruction->is_exit && flow->function) {
        after = target && !is_call ? 0 : own_result;
    }
    if (is_call) {
        /* What a branch leads to returns in this function's place, as after a jump. */
        has_grown = add(&target->result,
                        (instruction && instruction->is_call ? after : own_result) & RESULT);
        after = (after & ~flow->writes) | (target->live & ALL);
    } else {
        after = (after & ~flow->writes) | (target ? target->live : 0);
    }
    return add(&flow->live, flow->reads | after) || has_grown;
}

void find_flows(const char *outside) {
    link_flows(outside);
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (size_t at = line_count; at--;) {
            has_grown |= spread(at);
        }
    }
}
