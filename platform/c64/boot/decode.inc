; Unpacks a program from the form of tools/generators/pack/coded.h, and runs it.

        .include "../packed_stream.inc"

; A code is known by the page that lists its symbols in the order of their words. The last has too
; few to reach the vectors. The rest are indexed by 16 x the code, plus a length of word.
FIRST_CODE      = $F0
PAIR_DISTANCES  = FIRST_CODE + 14
LENGTHS         = FIRST_CODE + 15
word_counts     = $EF00
word_ends       = $EE00         ; in the code's page
page_classes    = $ED00
word_lengths    = $EC00         ; of the code that is being read

JSR_OPCODE      = $20

; By context: see contexts.h.
code_after_copy:
        .byte $F7, $F8, $F9, $F8, $FA, $FA, $FA
code_after_literals:
        .byte $FB, $FC, $FC, $FC, $FD, $FD, $FD

; In: Y = 0; input, output, next_opcode, distance and bits are set.
.proc decode
        ldx #>IMAGE_START
class:  lda #%00100000          ; the 1 comes out after three bits
        sta page_classes,x
class_bit:
        read_bit
        rol page_classes,x
        bcc class_bit
        inx
        cpx #>IMAGE_END
        bne class

first_lengths:                  ; the code for lengths lodges in the last one's place
        jsr read_byte
        sta word_lengths - >IMAGE_END,x
        inx
        cpx #>IMAGE_END + 16
        bne first_lengths
        lda #16
        sta number
        ldx #16 * 15
        jsr make_code

code:   stx number + 1
        jsr read_byte
        sta number
length: lda #LENGTHS
        jsr read_symbol
store:  sta word_lengths
        inc store + 1
        lda store + 1
        cmp number
        bne length
        sty store + 1
        ldx number + 1
        jsr make_code
        txa
        bne code

after_copy:
        jsr find_context
        lda code_after_copy,x
        jsr read_token
        bcs copy
literal:
        jsr find_context
        txa
        ora #FIRST_CODE
        jsr read_symbol
        sta (output),y
        inc output
        bne stored
        inc output + 1
        lda output + 1          ; the blank screen changes colour every few pages, as a sign of life
        lsr a
        lsr a
        lsr a
        lsr a
        inc CPU_PORT
        sta VIC_BORDERCOLOR
        dec CPU_PORT
stored: lda number
        bne counted
        dec number + 1
counted:
        dec number
        bne literal
        lda number + 1
        bne literal
        jsr find_context
        lda code_after_literals,x
        jsr read_token
        bcc repeat

copy:   jsr read_distance
repeat: sec
        lda output
        sbc distance
        pha
        lda output + 1
        sbc distance + 1
        tax
        pla
        jsr copy_from
        jmp after_copy
.endproc

; Call it for the last code, and then for each in turn.
; In: X = 16 x the code; number = its count of word_lengths. Out: X = 16 x the next. Clobbers: A
.proc make_code
length: inx
        txa
        and #$0F
        beq done
        tya
        sta word_counts,x
symbol: txa
        eor word_lengths,y
        and #$0F
        bne other
list:   sty a:LENGTHS * 256
        inc list + 1
        inc word_counts,x
other:  iny
        cpy number
        bne symbol
        lda list + 1
        sta word_ends,x
        ldy #0
        beq length
done:   sty list + 1
        lda list + 2
        adc #0                  ; C is set: one page on
        ora #FIRST_CODE
        sta list + 2
        rts
.endproc

; In: A = the code. Out: A = the symbol. Clobbers: X. It takes 20 cycles a bit.
.proc read_symbol
        sta fetch + 2
        asl a
        asl a
        asl a
        asl a
        tax
        tya                     ; the word so far, less the shorter words
longer: inx
        asl bits
        beq refill
has_bit:
        rol a
        sec
        sbc word_counts,x
        bcs longer
        adc word_ends,x
        tax
fetch:  lda a:0,x
        rts
refill: pha
        jsr read_byte
        rol a
        sta bits
        pla
        jmp has_bit
.endproc

; In: A = the code. Out: number = the length; C set for a copy. Clobbers: A, X
.proc read_token
        jsr read_symbol
        lsr a
        sta number
        sty number + 1
        bne done
        php
        jsr read_number
        plp
done:   rts
.endproc

; In: number = the copy's length. Out: distance. Clobbers: A, X
.proc read_distance
        lda number
        eor #2
        ora number + 1
        cmp #1
        lda #PAIR_DISTANCES
        adc #0
        jsr read_symbol
        lsr a
        tax
        lda #1
        rol a
        sty distance + 1
digit:  sta distance
        cpx #8
        beq whole_byte
        dex
        bmi less_one
        read_bit
        lda distance
        rol a
        rol distance + 1
        bcc digit
whole_byte:
        sta distance + 1
        jsr read_byte
less_one:
        sec
        sbc #1
        sta distance
        bcs done
        dec distance + 1
done:   rts
.endproc

; Follows the instructions up to `output`, and runs the program if that is its end.
; Out: X = the context there. Clobbers: A
.proc find_context
        ldx output + 1
        cpx #>IMAGE_END
        bcs run
        lda page_classes,x
        beq follow
        tax
        rts
run:    tya                     ; not from the cartridge
        jmp PROGRAM_ENTRY

data:   sty next_opcode
next_page:
        inc next_opcode + 1
follow: sec
        lda next_opcode
        sbc output
        tax
        lda next_opcode + 1
        sbc output + 1
        bcs reached
        ldx next_opcode + 1
        lda page_classes,x
        bne data

        ldx #3
        lda (next_opcode),y
        cmp #JSR_OPCODE
        beq sized
        and #$1F
        cmp #$19
        beq sized
        and #$0C
        cmp #$0C
        beq sized
        dex
        lda (next_opcode),y
        and #$9F
        beq single
        and #$0D
        cmp #$08
        bne sized
single: dex
sized:  stx last_size
        txa
        clc
        adc next_opcode
        sta next_opcode
        bcc follow
        bcs next_page

reached:                        ; X is the instruction's bytes to come, and the context but for one
        cpx #1
        bne done
        lda last_size
        cmp #3
        bne done
        tax
done:   rts
.endproc
