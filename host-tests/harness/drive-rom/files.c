#include "files.h"

#include <string.h>

enum {
    CLOSED,
    READING,
    WRITING,
    LISTING
};
enum {
    SEQ = 1,
    PRG = 2,
    TYPE_BITS = 7,
    WAS_CLOSED = 0x80,
    LOAD_CHANNEL = 0,
    FIRST_BYTE = 2,
    DISK_NAME = 0x90,
    STREAMS = 2,
    UNPROTECTED = 0x10
};

extern volatile uint8_t mechanism;

/* Each has the buffer of its own number. */
typedef struct {
    uint8_t use;
    uint8_t next; /* the index in the buffer, or 0 past its end */
    Place place;
    Place first;
    uint16_t blocks;
} Stream;

static Stream streams[STREAMS];
static Stream *stream;
static uint8_t number;
static uint8_t *buffer;
static Entry *listed;
static uint8_t *line;
static char written_name[NAME_LENGTH + sizeof "0:,S,W"];

static void choose(uint8_t channel) {
    number = channel != LOAD_CHANNEL;
    stream = streams + number;
    buffer = buffers[number];
}

static const char *without_drive(const char *name) {
    const char *colon = strchr(name, ':');

    return colon == NULL ? name : colon + 1;
}

static bool is_named(const Entry *entry, const char *name) {
    uint8_t i;

    for (i = 0; name[i] != '\0' && name[i] != ','; ++i) {
        if (name[i] == '*') {
            return true;
        }
        if (i == NAME_LENGTH || entry->name[i] != (uint8_t)name[i]) {
            return false;
        }
    }
    return i == NAME_LENGTH || entry->name[i] == PADDING;
}

static void give_name(Entry *entry, const char *name) {
    name = without_drive(name);
    memset(entry->name, PADDING, NAME_LENGTH);
    memcpy(entry->name, name, strcspn(name, ","));
}

static Entry *find(const char *name) {
    Entry *entry;

    name = without_drive(name);
    for (entry = first_entry(); entry != NULL; entry = next_entry()) {
        if (entry->type != 0 && is_named(entry, name)) {
            break;
        }
    }
    return entry;
}

static void fail(uint8_t code) {
    if (status == STATUS_OK) {
        status = code;
    }
}

static void read_next_block(const Place *place) {
    stream->next = FIRST_BYTE;
    stream->use = CLOSED;
    if (read_block(number, place)) {
        stream->use = READING;
    }
}

/* A line of the listing is made to look like a file's last block. */
static void list_line(uint16_t count, const uint8_t *name, const char *rest) {
    static const uint8_t link[] = {1, 1};
    uint8_t i;

    memcpy(line, link, 2);
    memcpy(line + 2, &count, 2);
    line += 4;
    if (name != NULL) {
        *line++ = '"';
        for (i = 0; i < NAME_LENGTH && name[i] != PADDING; ++i) {
            *line++ = name[i];
        }
        *line++ = '"';
    }
    strcpy((char *)line, rest);
    line += strlen(rest) + 1;
    buffer[0] = 0;
    buffer[1] = (uint8_t)(line - buffer - 1);
    stream->next = FIRST_BYTE;
}

static void list_next(void) {
    static const char types[][6] = {" DEL", " SEQ", " PRG", " USR"};

    line = buffer + FIRST_BYTE;
    while (listed != NULL && listed->type == 0) {
        listed = next_entry();
    }
    if (listed != NULL) {
        list_line(listed->blocks, listed->name, types[listed->type & 3]);
        listed = next_entry();
        return;
    }
    list_line(free_blocks(), NULL, "BLOCKS FREE.");
    memset(line, 0, 2);
    buffer[1] += 2;
    stream->use = READING;
}

static void open_listing(void) {
    listed = first_entry();
    if (listed != NULL) {
        buffer[2] = 1; /* the load address */
        buffer[3] = 4;
        line = buffer + 4;
        list_line(0, buffers[MAP_BUFFER] + DISK_NAME, "");
        stream->use = LISTING;
    }
}

static void create(const char *name) {
    if (!(mechanism & UNPROTECTED)) {
        fail(STATUS_PROTECTED);
    }
    stream->place.track = DIRECTORY_TRACK;
    if (status == STATUS_OK && allocate(&stream->place)) {
        strcpy(written_name, name);
        stream->first = stream->place;
        stream->blocks = 1;
        stream->next = FIRST_BYTE;
        stream->use = WRITING;
    }
}

void file_open(uint8_t channel, const char *name) {
    const Entry *entry;
    uint8_t type = SEQ;

    choose(channel);
    stream->use = CLOSED;
    if (*name == '$') {
        open_listing();
        return;
    }
    if (channel == LOAD_CHANNEL || strstr(name, ",P") != NULL) {
        type = PRG;
    }
    entry = find(name);
    if (strstr(name, ",W") != NULL) {
        if (entry != NULL) {
            fail(STATUS_EXISTS);
        }
        create(name);
    } else if (entry == NULL) {
        fail(STATUS_NOT_FOUND);
    } else if ((entry->type & TYPE_BITS) != type) {
        fail(STATUS_WRONG_TYPE);
    } else {
        read_next_block(&entry->first);
    }
}

void file_close(uint8_t channel) {
    Entry *entry;

    choose(channel);
    if (stream->use == WRITING) {
        buffer[0] = 0;
        buffer[1] = (uint8_t)(stream->next - 1);
        write_block(number, &stream->place);
        entry = empty_entry();
        if (entry != NULL) {
            entry->type = WAS_CLOSED | SEQ;
            entry->first = stream->first;
            entry->blocks = stream->blocks;
            give_name(entry, written_name);
            save_entry();
            save_map();
        }
    }
    stream->use = CLOSED;
}

bool file_is_writing(uint8_t channel) {
    choose(channel);
    return stream->use == WRITING;
}

void file_write(uint8_t channel, uint8_t byte) {
    Place full;

    if (!file_is_writing(channel)) {
        return;
    }
    if (stream->next == 0) {
        full = stream->place;
        if (!allocate(&stream->place)) {
            stream->use = CLOSED;
            return;
        }
        memcpy(buffer, &stream->place, sizeof(Place));
        write_block(number, &full);
        ++stream->blocks;
        stream->next = FIRST_BYTE;
    }
    buffer[stream->next] = byte;
    ++stream->next;
}

static bool is_buffer_spent(void) {
    return stream->next == 0 || (buffer[0] == 0 && stream->next > buffer[1]);
}

uint8_t file_peek(uint8_t channel) {
    choose(channel);
    if (is_buffer_spent()) {
        if (stream->use == LISTING) {
            list_next();
        } else if (stream->use == READING && buffer[0] != 0) {
            read_next_block((const Place *)buffer);
        } else {
            return 0;
        }
    }
    if (stream->use != READING && stream->use != LISTING) {
        return 0;
    }
    is_last = buffer[0] == 0 && stream->use == READING;
    given = buffer + stream->next;
    return (uint8_t)((buffer[0] == 0 ? buffer[1] + 1 : 0) - stream->next);
}

void file_advance(uint8_t count) {
    stream->next += count;
}

void file_scratch(const char *name) {
    Entry *entry = find(name);
    Place place;

    if (entry != NULL) {
        place = entry->first;
        entry->type = 0;
        if (!save_entry()) {
            return;
        }
        while (place.track != 0 && read_block(DIRECTORY_BUFFER, &place)) {
            release(&place);
            memcpy(&place, buffers[DIRECTORY_BUFFER], sizeof place);
        }
        save_map();
    }
    fail(STATUS_SCRATCHED);
}

void file_rename(const char *from, const char *to) {
    Entry *entry;

    if (find(to) != NULL) {
        fail(STATUS_EXISTS);
        return;
    }
    entry = find(from);
    if (entry == NULL) {
        fail(STATUS_NOT_FOUND);
        return;
    }
    give_name(entry, to);
    save_entry();
}
