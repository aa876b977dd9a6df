#include "fold/listing.h"

#include <err.h>
#include <search.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LONGEST_TEXT      512
#define SYMBOL_CHARACTERS "_0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

Line *lines;
size_t line_count;

/* One table holds every kept text, and a note on some: an Instruction, or a symbol's scope. */
static ENTRY *entry_for(const char *text) {
    static bool has_table;
    ENTRY *entry;

    has_table = has_table || hcreate(MOST_LINES);
    entry = hsearch((ENTRY){.key = (char *)text}, FIND);
    if (!entry) {
        char *copy = strdup(text);
        entry = copy ? hsearch((ENTRY){.key = copy}, ENTER) : NULL;
    }
    if (!entry) {
        errx(EXIT_FAILURE, "out of memory");
    }
    return entry;
}

const char *kept_text(const char *format, ...) {
    char text[LONGEST_TEXT];
    va_list arguments;

    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (length >= LONGEST_TEXT) {
        errx(EXIT_FAILURE, "a line is too long: %.40s", text);
    }
    return entry_for(text)->key;
}

/* cc65 begins C's names with '_' and its own labels with 'L'. Its library's have neither. */
static const char *symbol_in(const char *text) {
    return strpbrk(text, "_L");
}

static ENTRY *note_on(const char *kind, const char *symbol, size_t file) {
    return entry_for(
        kept_text("%s %zu %.*s", kind, file, (int)strspn(symbol, SYMBOL_CHARACTERS), symbol));
}

static bool is_among(const char *word, size_t length, const char *words) {
    return strstr(words, kept_text(" %.*s ", (int)length, word)) != NULL;
}

static size_t bytes_of(const char *operand) {
    if (!*operand || strcmp(operand, "a") == 0) {
        return 1;
    }
    if (strchr("#(0", *operand) ||
        is_among(operand, strcspn(operand, "1234+,"), " sp sreg regsave regbank tmp ptr ")) {
        return 2;
    }
    return 3;
}

const Instruction *instruction_of(const char *text, size_t file) {
    static size_t count;
    const char *symbol = symbol_in(text);

    if (!symbol || note_on("shared", symbol, file)->data) {
        file = ANY_FILE;
    }
    ENTRY *entry = entry_for(kept_text("instruction %zu %s", file, text));
    if (!entry->data) {
        Instruction *instruction = malloc(sizeof *instruction);
        if (!instruction) {
            errx(EXIT_FAILURE, "out of memory");
        }
        *instruction =
            (Instruction){.text = kept_text("%s", text),
                          .order = ++count,
                          .file = file,
                          .bytes = bytes_of(text + 3 + strspn(text + 3, " ")),
                          .is_call = is_among(text, 3, " jsr "),
                          .is_exit = is_among(text, 3, " jmp rts "),
                          .is_movable = is_among(
                              text, 3,
                              " adc and asl clc cmp cpx cpy dec dex dey eor inc inx iny jmp jsr"
                              " lda ldx ldy lsr ora rol ror rts sbc sec sta stx sty tax tay txa"
                              " tya ")};
        entry->data = instruction;
    }
    return entry->data;
}

const Instruction *movable_instruction(const char *text, size_t bytes, size_t file) {
    Instruction *instruction = (Instruction *)instruction_of(text, file);

    instruction->bytes = bytes;
    instruction->is_movable = true;
    return instruction;
}

bool is_core_segment(const char *segment) {
    return segment && strcmp(segment, "\"CODE\"") == 0;
}

bool may_call(const char *caller, const char *segment) {
    return caller == segment || is_core_segment(segment);
}

bool pays_for(const char *caller, const char *segment) {
    return caller == segment ||
           (caller && is_core_segment(segment) && strcmp(caller, "\"PLAY\"") == 0);
}

void listing_append(Line line) {
    lines = lines ? lines : calloc(MOST_LINES, sizeof *lines);
    if (!lines || line_count == MOST_LINES) {
        errx(EXIT_FAILURE, "too many lines");
    }
    lines[line_count++] = line;
}

void listing_insert(size_t at, Line line) {
    listing_append(line);
    memmove(lines + at + 1, lines + at, (line_count - 1 - at) * sizeof *lines);
    lines[at] = line;
}

void listing_close_gaps(void) {
    size_t kept = 0;

    for (Line *line = lines; line != lines + line_count; ++line) {
        if (!line->instruction && *line->text == 'L' && line + 1 != lines + line_count &&
            line[1].instruction && !*line[1].text) {
            line[1].text = line->text;
        } else if (line->instruction || *line->text) {
            lines[kept++] = *line;
        }
    }
    line_count = kept;
}

const Line *line_defining(const char *symbol, size_t file) {
    return note_on("line", symbol, note_on("shared", symbol, file)->data ? ANY_FILE : file)->data;
}

/* A label, or none, then a tab and an instruction; or anything else. */
static void read_line(const char *text, const char *segment, size_t file) {
    size_t label = strspn(text, SYMBOL_CHARACTERS ":");
    Line line = {.text = kept_text("%s", text), .segment = segment, .file = file};

    if (text[label] == '\t' && strspn(text + label + 1, SYMBOL_CHARACTERS) == 3) {
        line.text = kept_text("%.*s", (int)label, text);
        line.instruction = instruction_of(text + label + 1, file);
    }
    listing_append(line);
}

void listing_read(const char *path, size_t file, bool is_hot) {
    FILE *in = fopen(path, "r");
    char *text = NULL;
    size_t room = 0;
    char word[LONGEST_TEXT];
    const char *segment = NULL;
    const char *scope = NULL;

    if (!in) {
        err(EXIT_FAILURE, "%s", path);
    }
    while (getline(&text, &room, in) > 0) {
        text[strcspn(text, "\n")] = '\0';
        if (sscanf(text, " .%*2[imex]port%*[\t ]%511s", word) == 1) {
            note_on("shared", word, file)->data = &lines;
        } else if (sscanf(text, " .segment %511s", word) == 1) {
            segment = kept_text("%s", word);
        } else if (sscanf(text, " .proc %511[^:]", word) == 1) {
            scope = kept_text("%s", word);
            note_on("line", word, note_on("shared", word, file)->data ? ANY_FILE : file)->data =
                lines + line_count;
        } else if (strcmp(text, ".endproc") == 0) {
            scope = NULL;
        } else if (symbol_in(text) == text) {
            note_on("scope", text, file)->data = (void *)scope;
            note_on("line", text, file)->data = lines + line_count;
        }
        read_line(text, segment, file);
        lines[line_count - 1].is_hot = is_hot;
    }
    free(text);
    fclose(in);
}

/* A subroutine lies outside the .proc whose labels it uses, so it must name that. */
static void write_instruction(FILE *out, const Line *line, bool is_in_proc) {
    const char *text = line->instruction->text;
    const char *symbol = symbol_in(text);
    const char *scope = symbol && !is_in_proc ? note_on("scope", symbol, line->file)->data : NULL;

    if (scope) {
        text = kept_text("%.*s%s::%s", (int)(symbol - text), text, scope, symbol);
    }
    fprintf(out, "\t%s", text);
}

void listing_write(const char *path, size_t file) {
    FILE *out = fopen(path, "w");
    bool is_in_proc = false;

    if (!out) {
        err(EXIT_FAILURE, "%s", path);
    }
    for (const Line *line = lines; line != lines + line_count; ++line) {
        if (line->file == file) {
            is_in_proc = (is_in_proc || strncmp(line->text, ".proc", strlen(".proc")) == 0) &&
                         strcmp(line->text, ".endproc") != 0;
            fputs(line->text, out);
            if (line->instruction) {
                write_instruction(out, line, is_in_proc);
            }
            fputc('\n', out);
        }
    }
    if (fclose(out) != 0) {
        err(EXIT_FAILURE, "%s", path);
    }
}
