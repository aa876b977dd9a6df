#include "record/book.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "record/text_file.h"

typedef struct {
    Book *book;
    const Text *text;
    Problem *problem;
    BookEntry *entry;    /* NULL before a chapter's first puzzle */
    const char *chapter; /* these two wait for that puzzle */
    const char *lesson;
} Reader;

static const char *const known_tags[] = {"Puzzle", "Position", "Solution", "Author", "Hint",
                                         "Book",   "Chapter",  "Lesson",   NULL};

void entry_refuse(BookEntry *entry, const char *format, ...) {
    char reason[sizeof entry->fault.message];
    va_list values;

    if (*entry->fault.message) {
        return;
    }
    va_start(values, format);
    vsnprintf(reason, sizeof reason, format, values); // NOLINT(clang-analyzer-valist.Uninitialized)
    va_end(values);
    refuse(&entry->fault, entry->line, "puzzle %.20s: %s", entry->number, reason);
}

const char *entry_tag(const BookEntry *entry, const char *name) {
    for (unsigned i = 0; i < entry->tag_count; ++i) {
        if (tag_is(&entry->tags[i], name)) {
            return entry->tags[i].value;
        }
    }
    return NULL;
}

bool entry_is_for_print(const BookEntry *entry) {
    const char *goal = entry_tag(entry, "Goal");

    return goal && strcmp(goal, "brinkmate") == 0;
}

/* Makes room for one more than `count` items, by doubling. */
static void *grown(void *items, unsigned count, size_t size) {
    return count & (count + 1) ? items : resize(items, (2 * (size_t)count + 1) * size);
}

static void append_tag(Tag **tags, unsigned *count, Tag tag) {
    *tags = grown(*tags, *count, sizeof tag);
    (*tags)[(*count)++] = tag;
}

static void begin_entry(Reader *reader, Tag tag) {
    Book *book = reader->book;

    book->entries = grown(book->entries, book->count, sizeof *book->entries);
    reader->entry = &book->entries[book->count++];
    *reader->entry = (BookEntry){reader->chapter, reader->lesson, tag.value, .line = tag.line};
    reader->chapter = reader->lesson = NULL;
}

static const char **field_for(BookEntry *entry, const Tag *tag) {
    return tag_is(tag, "Position")   ? &entry->position
           : tag_is(tag, "Solution") ? &entry->solution
           : tag_is(tag, "Author")   ? &entry->author
           : tag_is(tag, "Hint")     ? &entry->hint
                                     : NULL;
}

static void take_entry_tag(BookEntry *entry, Tag tag) {
    const char **field = field_for(entry, &tag);

    append_tag(&entry->tags, &entry->tag_count, tag);
    if (field && *field) {
        entry->has_bad_tag = true;
        entry_refuse(entry, "a second %s on line %u", tag.name, tag.line);
    } else if (field) {
        *field = tag.value;
    }
}

static bool take_tag(Reader *reader, Tag tag) {
    if (tag_is(&tag, "Puzzle")) {
        begin_entry(reader, tag);
    }
    if (tag_is(&tag, "Book")) {
        reader->book->title = tag.value;
    } else if (tag_is(&tag, "Chapter")) {
        reader->chapter = tag.value;
        reader->entry = NULL;
    } else if (tag_is(&tag, "Lesson")) {
        reader->lesson = tag.value;
    } else if (reader->entry) {
        take_entry_tag(reader->entry, tag);
        return true;
    }
    append_tag(&reader->book->tags, &reader->book->tag_count, tag);
    return (!tag_is(&tag, "Position") && !tag_is(&tag, "Solution")) ||
           refuse(reader->problem, tag.line, "a %s needs [Puzzle \"NUMBER\"] before it",
                  tag_is(&tag, "Position") ? "position" : "solution");
}

/* The name of one of the book's own tags, if the line is an attempt at it: `[Hint run]` or
 * `Hint "run"`, but not "[March]" or a sentence. */
static const char *attempted_tag(const char *line) {
    const char *name = line + strspn(line, "[ ");
    const char *last = line_end(line);
    const char *const *known = known_tags;
    const char *value = name;

    while (*known && (strncasecmp(name, *known, strlen(*known)) != 0 ||
                      !strchr(" :=\"'", *(value = name + strlen(*known))))) {
        ++known;
    }
    while (last > line && last[-1] == ' ') {
        --last;
    }
    if (!*known || last <= value) {
        return NULL;
    }
    value += strspn(value, " :=");
    return (*line == '['
                ? *value == '"' || last[-1] == ']' || !memchr(line, ']', (size_t)(last - line))
                : *value == '"' && strchr("\"]", last[-1]))
               ? *known
               : NULL;
}

/* A broken Puzzle tag still begins an entry, so that the one above is not blamed. */
static bool take_broken_tag(Reader *reader, const char *line, const char *name) {
    unsigned at_line = TEXT_LINE_AT(reader->text, line);

    if (name == known_tags[0]) {
        const char *number = line + strspn(line, "[ ") + strlen(name);
        const char *end = number += strspn(number, " :=\"'");

        while (isalnum((unsigned char)*end)) {
            ++end;
        }
        take_tag(reader, (Tag){copy_text(name, strlen(name)),
                               text_original(reader->text, number, end), at_line});
    }
    if (!reader->entry) {
        return refuse(reader->problem, at_line, "a broken tag: write [Name \"value\"]");
    }
    reader->entry->has_bad_tag = true;
    entry_refuse(reader->entry, "a broken tag on line %u: write [Name \"value\"]", at_line);
    return true;
}

/* A tag may stand anywhere, but only where a line or another tag ends can a # start a comment, or
 * something be a broken tag. */
static bool read_tags(Reader *reader) {
    bool is_prose = false;

    for (const char *at = reader->text->plain, *next; *at; at = next) {
        Tag tag;

        next = tag_begins(at)
                   ? tag_read(&tag, reader->text, at, is_prose ? TAG_ON_ONE_LINE : TAG_MAY_WRAP)
                   : NULL;
        if (next) {
            is_prose = false;
            if (!take_tag(reader, tag)) {
                return false;
            }
        } else if (is_prose || *at == ' ' || *at == '\n') {
            is_prose = is_prose && *at != '\n';
            next = at + 1;
        } else {
            is_prose = true;
            next = *at == '#' ? line_end(at) : at + 1;
            if (attempted_tag(at) && !take_broken_tag(reader, at, attempted_tag(at))) {
                return false;
            }
        }
    }
    return reader->book->count || refuse(reader->problem, 0, "the book holds no puzzles");
}

bool book_scan(Book *book, const Text *text, Problem *problem) {
    *book = (Book){0};
    if (!read_tags(&(Reader){book, text, problem, NULL, NULL, NULL})) {
        book_free(book);
        return false;
    }
    return true;
}

bool book_read_file(Book *book, const char *path, Problem *problem) {
    Text text;
    bool is_book;

    if (!text_read_book(&text, path, problem)) {
        return false;
    }
    is_book = book_scan(book, &text, problem);
    text_free(&text);
    return is_book;
}

static bool read_as_record(const BookEntry *entry, Rulebook rules, Problem *problem) {
    static Transcript written;
    char *bytes = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&bytes, &size);
    Text text;
    bool is_read;

    write_tag(out, "Position", entry->position);
    fputs(entry->solution ? entry->solution : "", out);
    fclose(out);
    is_read = text_decode(&text, bytes, size, problem);
    free(bytes);
    if (is_read) {
        is_read = read_record(&written, &text, ANY_NOTATION, rules, problem);
        transcript_free(&written);
        text_free(&text);
    }
    return is_read;
}

bool entry_play(BookEntry *entry, Rulebook rules) {
    Problem problem;
    const char *reason =
        entry->position && *entry->position ? read_start(entry->position, rules) : "no position";

    if (reason || !read_as_record(entry, rules, &problem)) {
        entry_refuse(entry, "%s", reason ? reason : problem.message);
        return false;
    }
    entry->move_count = record.length;
    entry->moves = resize(entry->moves, (record.length + 1U) * sizeof(GameMove));
    memcpy(entry->moves, record.moves, record.length * sizeof(GameMove));
    read_start(entry->position, rules);
    return !*entry->fault.message;
}

static void free_tags(Tag *tags, unsigned count) {
    while (count) {
        tag_free(&tags[--count]);
    }
    free(tags);
}

void book_free(Book *book) {
    for (unsigned i = 0; i < book->count; ++i) {
        free_tags(book->entries[i].tags, book->entries[i].tag_count);
        free(book->entries[i].moves);
    }
    free(book->entries);
    free_tags(book->tags, book->tag_count);
}
