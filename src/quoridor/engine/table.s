; The hash table. The twin of table.c.

        .include "../rules/core.inc"
        .export _table_memory, table_probe, table_store, _table_clear
        .exportzp entry_depth, entry_score, entry_move

        .zeropage
entry_depth:    .res 1
entry_score:    .res 1
entry_move:     .res 1

        .segment "PAGES"
        .align  256
_table_memory:  .res 2 * FIELD_COUNT * 256

deeper = _table_memory
latest = _table_memory + FIELD_COUNT * 256

        .code

; Branches unless entry Y of a half holds `position`.
.macro  unless_matches half, miss
        lda     half + FIELD_CHECK_LOW * 256, y
        cmp     hash + 1
        bne     miss
        lda     half + FIELD_CHECK_HIGH * 256, y
        cmp     hash + 2
        bne     miss
        lda     half + FIELD_DEPTH * 256, y
        beq     miss
.endmacro

.macro  return_if_in half
        .local  miss
        unless_matches half, miss
        sta     entry_depth
        lda     half + FIELD_SCORE * 256, y
        sta     entry_score
        lda     half + FIELD_MOVE * 256, y
        sta     entry_move
        rts
miss:
.endmacro

.macro  store_in half
        lda     entry_depth
        sta     half + FIELD_DEPTH * 256, y
        lda     hash + 1
        sta     half + FIELD_CHECK_LOW * 256, y
        lda     hash + 2
        sta     half + FIELD_CHECK_HIGH * 256, y
        lda     entry_score
        sta     half + FIELD_SCORE * 256, y
        lda     entry_move
        sta     half + FIELD_MOVE * 256, y
.endmacro

; As its twin.  Clobbers: A, Y.
.proc _table_clear
        lda     #0
        tay
:       sta     deeper + FIELD_DEPTH * 256, y
        sta     latest + FIELD_DEPTH * 256, y
        iny
        bne     :-
        rts
.endproc

; Out: entry_depth and entry_move, and entry_score on a hit.  Clobbers: A, Y.
; 48 to 74 cycles, 51 on average.
.proc table_probe
        ldy     hash
        return_if_in deeper
        return_if_in latest
        lda     #0
        sta     entry_depth
        lda     #NO_MOVE
        sta     entry_move
        rts
.endproc

; In: entry_depth, entry_score, entry_move.  Clobbers: A, Y.  70 to 95 cycles.
.proc table_store
        ldy     hash
        lda     entry_depth
        ora     #BOUND_AT_LEAST | BOUND_AT_MOST
        cmp     deeper + FIELD_DEPTH * 256, y
        bcs     replace
        unless_matches deeper, keep
replace:
        store_in deeper
        rts
keep:   store_in latest
        rts
.endproc
