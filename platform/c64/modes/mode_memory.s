; mode_memory.h. The modes share the memory from the end of the core up to the chips:
;
;   | play           | free |  a small mode | the kept modes, packed | $D000
;           |                  a large mode |
;
; Each but play ends at the top of that window, so only a large one takes play's place. A mode that
; is not kept is the file "PROGRAM.MODE": a load address, the packed code, and a stamp of the build,
; which shows up both a file that was cut short and one from another release. It is read to the start
; of its place, moved to the top, and unpacked from there. link.sh writes mode_table.inc.

        .include "../files.inc"
        .include "mode_table.inc"

        .export _mode_recall, _mode_read
        .import load_program_file
        .importzp ptr1, ptr3, ptr4, sreg, tmp1

input           = ptr1
source          = LOAD_END
output          = ptr3
back            = ptr4
number          = sreg
bits            = tmp1

        .rodata
start_low:      .lobytes MODE_STARTS
start_high:     .hibytes MODE_STARTS
origin_low:     .lobytes MODE_ORIGINS   ; a packed copy, or a file's name
origin_high:    .hibytes MODE_ORIGINS
        mode_file_names

        .bss
wanted:         .res 1
present:        .res 1          ; at the top of the window

        .data
has_play:       .byte 1

        .code

; In: A = a mode. Out: X = wanted = that; output = its start; input = its origin; A = high of that
.proc look_up
        tax
        stx wanted
        lda start_low - 1,x
        sta output
        lda start_high - 1,x
        sta output + 1
        lda origin_low - 1,x
        sta input
        lda origin_high - 1,x
        sta input + 1
        rts
.endproc

; bool mode_recall(uint8_t mode);
.proc _mode_recall
        jsr look_up
        cpx present
        beq yes
        cmp #>WINDOW_END
        bcc on_disk
        stx present
        jsr unpack
yes:    lda #1
        bne done
on_disk:
        lda #0
        cpx #MODE_PLAY
        bne done
        lda has_play
done:   ldx #0
        rts
.endproc

; uint8_t mode_read(uint8_t mode);
.proc _mode_read
        jsr look_up
        lda input
        ldx input + 1
        jsr load_program_file
        ldx #0
        bcc done
        stx present
        ldy output
        cpy #<PLAY_END
        tay
        lda output + 1
        sbc #>PLAY_END
        bcs above_play
        stx has_play
above_play:
        tya
        bne done
        jsr check_stamp
        bne damaged
        jsr move_to_end
        jsr unpack
        ldx wanted
        stx present
        cpx #MODE_PLAY
        bne whole
        inc has_play
whole:  tax
done:   rts
damaged:
        lda #FILE_FAILED
        rts
.endproc

; In: source = the file's end. Out: Z set if it is this build's. Clobbers: A, Y
.proc check_stamp
        dec source + 1
        ldy #<-2
        lda (source),y
        eor #<BUILD_STAMP
        bne done
        iny
        lda (source),y
        inc source + 1
        eor #>BUILD_STAMP
done:   rts
.endproc

; In: the file lies from output to source. Out: input = its new start.
; Clobbers: A, Y, source
.proc move_to_end
        lda #<WINDOW_END
        sta input
        lda #>WINDOW_END
        sta input + 1
        ldy #0
next:   lda output
        cmp source
        lda output + 1
        sbc source + 1
        bcs done
        lda source
        bne same_source_page
        dec source + 1
same_source_page:
        dec source
        lda input
        bne same_input_page
        dec input + 1
same_input_page:
        dec input
        lda (source),y
        sta (input),y
        bcc next
done:   rts
.endproc

        .include "../unpack.inc"
