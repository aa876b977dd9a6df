#include "huffman.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef struct Node {
    uint32_t weight;
    int symbol;
    const struct Node *parent;
} Node;

static int by_weight(const void *one, const void *other) {
    const Node *first = one;
    const Node *second = other;
    return first->weight == second->weight ? first->symbol - second->symbol
                                           : (int)first->weight - (int)second->weight;
}

/* Joins the leaves, which are sorted, into a tree. The joined nodes come out sorted too. */
static void join(Node *nodes, size_t leaves) {
    size_t leaf = 0;
    size_t joined = leaves;
    for (size_t end = leaves; end + 1 < 2 * leaves; ++end) {
        nodes[end] = (Node){0};
        for (int child = 0; child < 2; ++child) {
            bool is_leaf =
                leaf < leaves && (joined == end || nodes[leaf].weight <= nodes[joined].weight);
            Node *lightest = &nodes[is_leaf ? leaf++ : joined++];
            lightest->parent = &nodes[end];
            nodes[end].weight += lightest->weight;
        }
    }
}

/* Treats each count as at least `floor`. False if a word is then too long. */
static bool find_lengths(Code *code, uint32_t floor) {
    Node nodes[2 * SYMBOLS];
    size_t leaves = 0;
    for (int symbol = 0; symbol < SYMBOLS; ++symbol) {
        uint32_t count = code->counts[symbol];
        if (count) {
            nodes[leaves++] = (Node){count > floor ? count : floor, symbol, NULL};
        }
    }
    qsort(nodes, leaves, sizeof *nodes, by_weight);
    if (leaves == SYMBOLS && nodes[SYMBOLS - 1].weight <= nodes[0].weight + nodes[1].weight) {
        nodes[SYMBOLS - 1].weight *= 4;
    }
    join(nodes, leaves);

    memset(code->lengths, 0, sizeof code->lengths);
    for (const Node *leaf = nodes; leaf < nodes + leaves; ++leaf) {
        uint8_t length = leaves == 1;
        for (const Node *node = leaf; node->parent; node = node->parent) {
            ++length;
        }
        if (length > WORD_BITS_MAX) {
            return false;
        }
        code->lengths[leaf->symbol] = length;
    }
    return true;
}

void make_code(Code *code) {
    for (uint32_t floor = 1; !find_lengths(code, floor); ++floor) {
    }
    uint32_t word = 0;
    for (int length = 1; length <= WORD_BITS_MAX; ++length, word <<= 1) {
        for (size_t symbol = 0; symbol < SYMBOLS; ++symbol) {
            if (code->lengths[symbol] == length) {
                code->words[symbol] = word++;
            }
        }
    }
}
