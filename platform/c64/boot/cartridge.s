; A Magic Desk cartridge: banks of 8 KB, seen one at a time at $8000. Bank 0 holds this code and the
; list of files. Each program's image starts a bank, and is not packed.

        .include "c64.inc"
        .include "../hardware.inc"
        .include "../files.inc"

        .import __READER_LOAD__, __READER_RUN__, __READER_SIZE__
        .import __COPIER_LOAD__, __COPIER_RUN__, __COPIER_SIZE__

WINDOW          = $8000
BANK_SIZE       = $2000
BANKS_A_PROGRAM = 7
NAME            = NAME_BUFFER + 2       ; after "0:"

entry           = $C3                   ; a pointer that the KERNAL needs only during LOAD

; An entry in the list: the bank and address of a file, its length, and its name in PETSCII, with
; ",P" or ",S" for its type. A program has its entry point in place of a length.
ENTRY_NAME      = 5

.macro list_entry name, start, length
        .segment "LIST"
        .byte <(start / BANK_SIZE)
        .word WINDOW + start .mod BANK_SIZE, length
        .asciiz name
.endmacro

.macro built_in_file name, path
        .local start, end
        .segment "FILES"
start:  .incbin path
end:    list_entry name, start, end - start
.endmacro

.macro program name, path, entry_point
        .local start
        .segment "PROGRAMS"
start:  .incbin path
        .res BANKS_A_PROGRAM * BANK_SIZE - (* - start), $FF
        list_entry name, start, entry_point
.endmacro

        .segment "LIST"
list:   .include "built-in.inc"
        .segment "LIST"
        .byte 0                 ; no file is in bank 0

        .segment "HEADER"
        .word reset, ignore_restore
        .byte 'C' | $80, 'B' | $80, 'M' | $80, "80"

        .assert * = CARTRIDGE_RUN, lderror
        jmp run_program

; The KERNAL jumps here before it has set anything up. Its slow test of RAM is left out.
.proc reset
        sei
        cld
        ldx #$FF
        txs
        lda #0
        tax
clear:  sta a:$0002,x
        sta $0200,x
        sta $0300,x
        inx
        bne clear
        lda #MAP_ROMS
        sta CPU_PORT
        lda #PORT_OUTPUTS
        sta CPU_DIRECTION
        jsr IOINIT
        jsr RESTOR
        jsr CLRCHN
        sei

        ldx #<__READER_SIZE__
install_reader:
        lda __READER_LOAD__ - 1,x
        sta __READER_RUN__ - 1,x
        dex
        bne install_reader
        jsr rewind_list
        jsr open_entry
.endproc

; Runs the program that the reader is set to. In: interrupts are masked.
.proc run_program
        lda #0
        sta VIC_CTRL1
        sta VIC_BORDERCOLOR
        ldx #<__COPIER_SIZE__
install_copier:
        lda __COPIER_LOAD__ - 1,x
        sta __COPIER_RUN__ - 1,x
        dex
        bne install_copier
        lda #<copier_nmi
        sta $0318
        sta $FFFA
        lda #>copier_nmi
        sta $0319
        sta $FFFB
        ldy reader_bank + 1
        jmp copy_image
.endproc

ignore_restore:
        jmp reset

; Clobbers: A
.proc rewind_list
        lda #<list
        sta entry
        lda #>list
        sta entry + 1
        rts
.endproc

; Sets the reader to the entry's file. Out: C set at the end of the list. Clobbers: A, Y
.proc open_entry
        ldy #0
        lda (entry),y
        sec
        beq done
        sta reader_bank + 1
        iny
        lda (entry),y
        sta reader_fetch + 1
        iny
        lda (entry),y
        sta reader_fetch + 2
        iny
        lda (entry),y
        sta bytes_left
        iny
        lda (entry),y
        sta bytes_left + 1
        clc
done:   rts
.endproc

; Out: C clear if the list has the name in NAME_BUFFER, and the reader is then set to that file.
; Clobbers: A, Y
.proc find_file
        jsr rewind_list
next:   jsr open_entry
        bcs done
        ldy #ENTRY_NAME - 1
compare:
        iny
        lda (entry),y
        clc
        beq done
        cmp NAME - ENTRY_NAME,y
        beq compare
skip_name:
        iny
        lda (entry),y
        bne skip_name
        tya
        sec
        adc entry
        sta entry
        bcc next
        inc entry + 1
        bne next
done:   rts
.endproc

; This runs from RAM, because it switches the banks.
        .segment "COPIER"

; In: Y = the program's first bank
.proc copy_image
next_bank:
        sty CARTRIDGE_BANK
        iny
        lda #>WINDOW
        sta from + 2
        sta from_under + 2
next_page:
        ldx #0
        lda to + 2
        cmp #>CHARSET_RAM
        bcs under_chips
from:   lda WINDOW,x
to:     sta IMAGE_START,x
        inx
        bne from
        beq page_done
under_chips:
        sta to_under + 2
from_under:
        lda WINDOW,x
        pha
        lda #MAP_RAM
        sta CPU_PORT
        pla
to_under:
        sta CHARSET_RAM,x
        lda #MAP_ROMS
        sta CPU_PORT
        inx
        bne from_under
page_done:
        inc to + 2
        lda to + 2
        cmp #>IMAGE_END
        beq run
        inc from_under + 2
        inc from + 2
        lda from + 2
        cmp #>(WINDOW + BANK_SIZE)
        bne next_page
        beq next_bank
run:    lda #MAP_IO             ; the entry may lie under a ROM
        sta CPU_PORT
        jmp (bytes_left)        ; A is not zero: from the cartridge
.endproc

copier_nmi:
        rti

; This stays in RAM for files.s, which calls it with the frame interrupt off.
        .segment "READER"

        .assert * = CARTRIDGE_OPEN, lderror
        jmp open_file
        .assert * = CARTRIDGE_READ, lderror

; Out: A = the next byte of the open file, or C set at its end. Clobbers: X
.proc read_byte
        sec
        lda bytes_left
        bne low_byte
        ldx bytes_left + 1
        beq done
        dec bytes_left + 1
low_byte:
        dec bytes_left
bank:   lda #0
        jsr show_bank
fetch:  lda WINDOW
        inc fetch + 1
        bne fetched
        inc fetch + 2
        ldx fetch + 2
        cpx #>(WINDOW + BANK_SIZE)
        bne fetched
        ldx #>WINDOW
        stx fetch + 2
        inc bank + 1
fetched:
        clc
hide:   ldx #MAP_IO
        stx CPU_PORT
done:   rts
.endproc

reader_bank     = read_byte::bank
reader_fetch    = read_byte::fetch

.proc open_file
        lda #0
        jsr show_bank
        jsr find_file
        jmp read_byte::hide
.endproc

; In: A = the bank. Clobbers: A
.proc show_bank
        sta CARTRIDGE_BANK
        lda #MAP_ROMS
        sta CPU_PORT
        rts
.endproc

bytes_left:
        .word 0
        .assert <bytes_left <> $FF, lderror, "jmp () cannot cross a page"
