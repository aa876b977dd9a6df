#include "puzzles/book.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "quoridor/notation/move_text.h"
#include "quoridor/notation/position_text.h"
#include "quoridor/notation/refusal_text.h"
#include "record/lexer.h"

#define SEPARATORS " ,;.!?"

typedef struct {
    Book *book;
    BookEntry *entry; /* NULL before a chapter's first puzzle */
    char *chapter;    /* these two wait for that puzzle */
    char *lesson;
} Reader;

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

static void take_value(char **field, Tag *tag) {
    free(*field);
    *field = tag->value;
    tag->value = NULL;
}

static void begin_entry(Reader *reader, Tag *tag) {
    Book *book = reader->book;

    if ((book->count & (book->count + 1)) == 0) {
        book->entries = resize(book->entries, (2 * book->count + 1) * sizeof *book->entries);
    }
    reader->entry = &book->entries[book->count++];
    *reader->entry =
        (BookEntry){.chapter = reader->chapter, .lesson = reader->lesson, .line = tag->line};
    reader->chapter = reader->lesson = NULL;
    take_value(&reader->entry->number, tag);
}

static char **field_for(BookEntry *entry, const Tag *tag) {
    return tag_is(tag, "Position")   ? &entry->position_text
           : tag_is(tag, "Solution") ? &entry->solution_text
           : tag_is(tag, "Author")   ? &entry->author
           : tag_is(tag, "Hint")     ? &entry->hint
                                     : NULL;
}

/* False for a position that belongs to no puzzle. */
static bool take_tag(Reader *reader, Tag *tag) {
    if (tag_is(tag, "Book")) {
        take_value(&reader->book->title, tag);
    } else if (tag_is(tag, "Chapter")) {
        take_value(&reader->chapter, tag);
        reader->entry = NULL;
    } else if (tag_is(tag, "Lesson")) {
        take_value(&reader->lesson, tag);
    } else if (tag_is(tag, "Puzzle")) {
        begin_entry(reader, tag);
    } else if (!reader->entry) {
        return !tag_is(tag, "Position");
    } else if (field_for(reader->entry, tag)) {
        char **field = field_for(reader->entry, tag);

        if (*field) {
            entry_refuse(reader->entry, "a second %s on line %u", tag->name, tag->line);
        }
        take_value(field, tag);
    }
    return true;
}

static bool read_tags(Reader *reader, const Text *text, Problem *problem) {
    const char *counted = text->plain;
    unsigned line = 1;

    for (Token token = next_token(text->plain); token.kind != TOKEN_END;
         token = next_token(token.end)) {
        Tag tag;

        for (; counted < token.start; ++counted) {
            line += *counted == '\n';
        }
        if (token.kind == TOKEN_UNCLOSED && *token.start == '{') {
            return refuse(problem, line, "this { is never closed");
        }
        if (token.kind != TOKEN_TAG) {
            continue;
        }
        token.end = tag_read(&tag, text, token.start);
        if (token.end) {
            bool has_place;

            tag.line = line;
            has_place = take_tag(reader, &tag);
            tag_free(&tag);
            if (!has_place) {
                return refuse(problem, line, "a position needs [Puzzle \"NUMBER\"] before it");
            }
        } else if (reader->entry) {
            entry_refuse(reader->entry, "a broken tag on line %u", line);
            token.end = line_end(token.start);
        } else {
            return refuse(problem, line, "a broken tag: write [Name \"value\"]");
        }
    }
    return reader->book->count || refuse(problem, 0, "the book holds no puzzles");
}

static bool add_to_solution(BookEntry *entry, const char *word) {
    uint8_t move = move_from_text(word);

    if (IS_TEXT_ERROR(move) || judge_move(move) != MOVE_LEGAL) {
        entry_refuse(entry, "move %u, %s: %s", entry->solution_length + 1, word,
                     IS_TEXT_ERROR(move) ? text_error_reason(move)
                                         : refusal_text(judge_move(move)));
        return false;
    }
    make_move(move);
    entry->solution[entry->solution_length++] = move;
    return true;
}

static void read_solution(BookEntry *entry) {
    char words[GAME_POSITION_TEXT_SIZE];

    if (strlen(entry->solution_text) >= sizeof words) {
        entry_refuse(entry, "the solution has more than %zu characters", sizeof words - 1);
        return;
    }
    snprintf(words, sizeof words, "%s", entry->solution_text);
    for (const char *word = strtok(words, SEPARATORS); word; word = strtok(NULL, SEPARATORS)) {
        bool is_move_number = !word[strspn(word, "0123456789")];

        if (!is_move_number && !add_to_solution(entry, word)) {
            return;
        }
    }
}

static void judge_entry(BookEntry *entry) {
    const char *reason;

    position_reset();
    reason = entry->position_text ? position_from_text(entry->position_text) : "no position";
    if (!reason && winner() != NOBODY) {
        reason = refusal_text(REFUSED_GAME_OVER);
    }
    entry->start = position;
    if (reason) {
        entry_refuse(entry, "%s", reason);
    } else if (entry->solution_text) {
        read_solution(entry);
    }
}

bool book_scan(Book *book, const Text *text, Problem *problem) {
    Reader reader = {.book = book};
    bool is_book;

    *book = (Book){0};
    is_book = read_tags(&reader, text, problem);
    free(reader.chapter);
    free(reader.lesson);
    if (!is_book) {
        book_free(book);
        return false;
    }
    for (unsigned i = 0; i < book->count; ++i) {
        judge_entry(&book->entries[i]);
    }
    return true;
}

void book_free(Book *book) {
    for (unsigned i = 0; i < book->count; ++i) {
        BookEntry *entry = &book->entries[i];

        free(entry->chapter);
        free(entry->lesson);
        free(entry->number);
        free(entry->author);
        free(entry->hint);
        free(entry->position_text);
        free(entry->solution_text);
    }
    free(book->entries);
    free(book->title);
}
