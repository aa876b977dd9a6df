#include "disk.h"

#include <string.h>

enum {
    JOB_READ = 0x80,
    JOB_WRITE = 0x90,
    JOB_SEEK = 0xB0,
    JOB_DONE = 1,
    FIRST_JOB_STATUS = 18,
    TRIES = 5,
    TRACKS = 35,
    ENTRIES_A_SECTOR = 8,
    FILE_INTERLEAVE = 10,
    DIRECTORY_INTERLEAVE = 3
};

extern volatile uint8_t jobs[];
extern volatile uint8_t job_places[];

static const Place map_place = {DIRECTORY_TRACK, 0};
static Place directory_place;
static uint8_t entry_number;

static bool run_job(uint8_t job, uint8_t buffer, const Place *place) {
    uint8_t tries;
    uint8_t result = 0;

    job_places[2 * buffer] = place->track;
    job_places[2 * buffer + 1] = place->sector;
    for (tries = job == JOB_WRITE ? 1 : TRIES; tries != 0; --tries) {
        jobs[buffer] = job;
        do {
            result = jobs[buffer];
        } while (result & 0x80);
        if (result == JOB_DONE) {
            return true;
        }
    }
    status = (uint8_t)(FIRST_JOB_STATUS + result);
    return false;
}

bool read_block(uint8_t buffer, const Place *place) {
    return run_job(JOB_READ, buffer, place);
}

bool write_block(uint8_t buffer, const Place *place) {
    return run_job(JOB_WRITE, buffer, place);
}

bool load_map(void) {
    if (!run_job(JOB_SEEK, MAP_BUFFER, &map_place) || !read_block(MAP_BUFFER, &map_place)) {
        return false;
    }
    disk_changed = 0;
    return true;
}

bool notice_disk(void) {
    if ((disk_changed & 1) && !load_map()) {
        status = STATUS_NOT_READY;
        return false;
    }
    return true;
}

bool save_map(void) {
    return write_block(MAP_BUFFER, &map_place);
}

/* A track has a count of free sectors, and then a bit for each. */
static uint8_t *map_of(uint8_t track) {
    return buffers[MAP_BUFFER] + 4 * track;
}

uint16_t free_blocks(void) {
    uint16_t count = 0;
    uint8_t track;

    for (track = TRACKS; track != 0; --track) {
        if (track != DIRECTORY_TRACK) {
            count += *map_of(track);
        }
    }
    return count;
}

static bool allocate_on_track(Place *place, uint8_t interleave) {
    uint8_t *map = map_of(place->track);
    uint8_t sector = (uint8_t)(place->sector + interleave);
    uint8_t tries;

    for (tries = 24; tries != 0; --tries, ++sector) {
        uint8_t *bits;
        uint8_t bit;

        sector %= 24;
        bits = map + 1 + sector / 8;
        bit = (uint8_t)(1 << sector % 8);
        if (*bits & bit) {
            *bits ^= bit;
            --*map;
            place->sector = sector;
            return true;
        }
    }
    return false;
}

bool allocate(Place *place) {
    uint8_t tries;

    for (tries = TRACKS; tries != 0; --tries) {
        if (place->track != DIRECTORY_TRACK && allocate_on_track(place, FILE_INTERLEAVE)) {
            return true;
        }
        place->track = (uint8_t)(place->track % TRACKS + 1);
    }
    status = STATUS_FULL;
    return false;
}

void release(const Place *place) {
    uint8_t *map = map_of(place->track);
    uint8_t bit = (uint8_t)(1 << place->sector % 8);

    ++*map;
    map += 1 + place->sector / 8;
    *map |= bit;
}

#define ENTRIES ((Entry *)buffers[DIRECTORY_BUFFER])

static Entry *enter_sector(void) {
    entry_number = 0;
    if (!read_block(DIRECTORY_BUFFER, &directory_place)) {
        return NULL;
    }
    return ENTRIES;
}

Entry *first_entry(void) {
    directory_place.track = DIRECTORY_TRACK;
    directory_place.sector = 1;
    if (!notice_disk()) {
        return NULL;
    }
    return enter_sector();
}

Entry *next_entry(void) {
    if (++entry_number < ENTRIES_A_SECTOR) {
        return ENTRIES + entry_number;
    }
    if (ENTRIES->link.track == 0) {
        return NULL;
    }
    directory_place = ENTRIES->link;
    return enter_sector();
}

Entry *empty_entry(void) {
    Entry *entry;
    Place added;

    for (entry = first_entry(); entry != NULL; entry = next_entry()) {
        if (entry->type == 0) {
            return entry;
        }
    }
    added = directory_place;
    if (status != STATUS_OK || !allocate_on_track(&added, DIRECTORY_INTERLEAVE)) {
        status = STATUS_FULL;
        return NULL;
    }
    ENTRIES->link = added;
    save_entry();
    directory_place = added;
    memset(ENTRIES, 0, 0x100);
    ENTRIES->link.sector = 0xFF;
    return ENTRIES;
}

bool save_entry(void) {
    return write_block(DIRECTORY_BUFFER, &directory_place);
}
