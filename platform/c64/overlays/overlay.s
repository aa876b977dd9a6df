; overlay.h. The overlay area, from the end of the resident code up to the chips:
;
;   | saves | overlays 2 to 6                  | the title, packed |
;   | puzzles                                  |
;                                  | the title |
;
; Overlay N is the file "PROGRAM.N": a load address, the packed code, and a stamp of the build that
; it belongs to, which shows up both a file that was cut short and one from another release. It is
; read to the bottom of its place, moved to the top, and unpacked from there.

        .include "../files.inc"
        .include "program_list.inc"

        .export _overlay_load
        .import load_program_file
        .import __MAIN_LAST__, __OVERLAY7_LAST__, __TITLE_START__, __OVERLAY_END__
        .import BUILD_STAMP, BELOW_TITLE
        .importzp ptr1, ptr2, ptr3, ptr4, sreg, tmp1

input           = ptr1
source          = ptr2
output          = ptr3
back            = ptr4
number          = sreg
bits            = tmp1

; In a set of overlays, N is bit N - 1.
SAVES           = 1 << 6
PUZZLES         = 1 << 7

BOTTOM          = __MAIN_LAST__
MIDDLE          = __OVERLAY7_LAST__
TOP             = __OVERLAY_END__

        .segment "OVERLAY7_BSS"
UNPACKING_ROOM  = 8
        .res UNPACKING_ROOM
EMPTY_SAVES     = SAVES * (MIDDLE - BOTTOM = UNPACKING_ROOM)

        .rodata
.define STARTS __TITLE_START__, MIDDLE, MIDDLE, MIDDLE, MIDDLE, MIDDLE, BOTTOM, BOTTOM
.define ENDS TOP, TOP, TOP, TOP, TOP, TOP, MIDDLE, TOP
start_low:      .lobytes STARTS
start_high:     .hibytes STARTS
end_low:        .lobytes ENDS
end_high:       .hibytes ENDS
own_bit:        .byte 1, 2, 4, 8, 16, 32, SAVES, PUZZLES
; The overlays whose code outlasts the use of each.
spared:         .lobytes BELOW_TITLE, SAVES, SAVES, SAVES, SAVES, SAVES, ~PUZZLES, EMPTY_SAVES

        .bss
wanted:         .res 1          ; its number, less one

        .data
intact:         .byte SAVES
name:           .byte THIS_PROGRAM, "."
digit:          .byte "2", 0

        .code

; uint8_t overlay_load(uint8_t number);
.proc _overlay_load
        tax
        ora #'0'
        sta digit
        dex
        stx wanted
        lda own_bit,x
        and intact
        bne present
        lda start_low,x
        sta source
        sta output
        lda start_high,x
        sta source + 1
        sta output + 1
        txa
        beq title

        lda #<name
        ldx #>name
        jsr load_program_file
        bcc untouched
        pha
        jsr displace
        pla
        bne untouched
        jsr check_stamp
        bne damaged
        jsr move_to_end
        jmp packed

title:  jsr point_at_end
packed: jsr unpack
present:
        jsr displace
        ora own_bit,x
        sta intact
        lda #FILE_OK
        beq untouched
damaged:
        lda #FILE_FAILED
untouched:
        ldx #0
        rts
.endproc

; Forgets the overlays that the wanted one overwrites. Out: A = intact; X = wanted
.proc displace
        ldx wanted
        lda spared,x
        and intact
        sta intact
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

; In: X = wanted. Out: input = the end of its place. Clobbers: A
.proc point_at_end
        lda end_low,x
        sta input
        lda end_high,x
        sta input + 1
        rts
.endproc

; In: X = wanted; the file lies from output to source. Out: input = its new start.
; Clobbers: A, Y, source
.proc move_to_end
        jsr point_at_end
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
