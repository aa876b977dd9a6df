/* Open addressing by the board's key, so that one walk meets a board with all of its hands. */
#include "shogi/dfpn/table.h"

#include <stdlib.h>

#include "cli/report.h"

#define WORK_CLASSES 32
#define MAX_WORK     INT32_MAX

/* The table starts small, so that an easy problem touches little memory. */
#define LEAST_SIZE 1024
#define GROWTH     8

static Entry *entries;
static uint32_t size, used, full_size;

static void allocate(void) {
    entries = calloc(size, sizeof *entries);
    if (!entries) {
        fail(EXIT_FAILURE, "out of memory");
    }
}

void table_reset(uint32_t kilobytes) {
    free(entries);
    full_size = kilobytes * (uint32_t)(1024 / sizeof *entries);
    for (size = full_size; size / GROWTH >= LEAST_SIZE;) {
        size /= GROWTH;
    }
    used = 0;
    allocate();
}

static Entry *home(uint64_t key) {
    return entries + ((key >> 32) * size >> 32);
}

static Entry *after(Entry *slot) {
    return slot + 1 == entries + size ? entries : slot + 1;
}

void table_prefetch(uint64_t key) {
    __builtin_prefetch(home(key));
}

static bool is_open(const Entry *entry) {
    return entry->proof && entry->disproof;
}

/* Whether `known` answers the question that `asked` puts with its hand and plies. */
static bool settles(const Entry *known, const Entry *asked) {
    if (!known->proof) {
        return known->plies <= asked->plies && hand_covers(asked->hand, known->hand);
    }
    return !known->disproof && known->plies >= asked->plies &&
           hand_covers(known->hand, asked->hand);
}

bool table_find(Entry *entry) {
    const Entry *found = NULL;

    for (Entry *slot = home(entry->key); slot->key; slot = after(slot)) {
        if (slot->key != entry->key) {
            continue;
        }
        if (settles(slot, entry)) {
            if (!found || found->proof || slot->plies < found->plies) {
                found = slot;
            }
        } else if (!found && is_open(slot) && slot->hand == entry->hand &&
                   slot->plies == entry->plies) {
            found = slot;
        }
    }
    if (found) {
        *entry = *found;
    }
    return found;
}

static unsigned work_class(const Entry *entry) {
    return (unsigned)(WORK_CLASSES - 1 - __builtin_clz(entry->work | 1U));
}

static void insert(const Entry *entry) {
    Entry *gap = home(entry->key);

    while (gap->key) {
        gap = after(gap);
    }
    *gap = *entry;
}

static void grow(void) {
    Entry *old = entries, *end = entries + size;

    size *= GROWTH;
    allocate();
    for (const Entry *entry = old; entry < end; ++entry) {
        if (entry->key) {
            insert(entry);
        }
    }
    free(old);
}

/* Drops at least a third of the entries. Those that stay move up to fill the gaps. */
static void collect_garbage(void) {
    uint32_t counts[WORK_CLASSES] = {0};
    unsigned least_kept = 0;
    Entry *slot = entries;

    for (uint32_t i = 0; i < size; ++i) {
        counts[work_class(&entries[i])] += entries[i].key != 0;
    }
    for (uint32_t kept = used / 3 * 2; used > kept;) {
        used -= counts[least_kept++];
    }
    while (slot->key) {
        slot = after(slot);
    }
    for (uint32_t i = 0; i < size; ++i, slot = after(slot)) {
        Entry entry = *slot;

        slot->key = 0;
        if (entry.key && work_class(&entry) >= least_kept) {
            insert(&entry);
        }
    }
}

static bool replaces(const Entry *entry, const Entry *old) {
    if (old->key != entry->key) {
        return false;
    }
    if (is_open(entry)) {
        return is_open(old) && old->hand == entry->hand && old->plies == entry->plies;
    }
    return settles(entry, old);
}

void table_store(const Entry *entry) {
    Entry *slot = home(entry->key);
    Entry stored = *entry;

    while (slot->key && !replaces(entry, slot)) {
        slot = after(slot);
    }
    if (slot->key) {
        uint32_t work = (uint32_t)slot->work + entry->work;

        stored.work = (work < MAX_WORK ? work : MAX_WORK) & MAX_WORK;
        if (is_open(entry)) {
            stored.ply = slot->ply < entry->ply ? slot->ply : entry->ply;
            stored.has_repeated |= slot->has_repeated;
        }
    } else {
        ++used;
    }
    *slot = stored;
    if (used > size / 2) {
        (size <= full_size / GROWTH ? grow : collect_garbage)();
    }
}
