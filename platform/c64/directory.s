; Reads the names of text files from a drive's directory, which comes as lines of a BASIC program:
; a link, a size, the name in quotes, the file's type, and a zero.

        .include "files.inc"

        .export _file_next_name, skip_directory_line
        .import _file_read

LINE_HEADER     = 4
QUOTE           = '"'

        .bss
name:           .res FILE_NAME_MAX + 1
count:          .res 1

        .code

; Clobbers: A, X, Y
.proc skip_header
        lda #LINE_HEADER
        sta count
skip:   jsr _file_read
        dec count
        bne skip
        rts
.endproc

; Out: A = the next character, with Z set at the end of the line; N set at the end of the directory
.proc read_character
        jsr _file_read
        bmi done
        tax
        beq done
        ldx #1
        rts
done:   lda #0
        inx
        dex
        rts
.endproc

; Clobbers: A, X, Y
skip_directory_line:
        jsr skip_header
.proc skip_to_line_end
        jsr read_character
        bmi done
        bne skip_to_line_end
done:   rts
.endproc

; const char *file_next_name(void);
.proc _file_next_name
        jsr skip_header
find_name:
        jsr read_character
        bmi none
        beq _file_next_name
        cmp #QUOTE
        bne find_name

read_name:
        jsr read_character
        bmi none
        beq _file_next_name
        cmp #QUOTE
        beq name_read
        ldx count
        cpx #FILE_NAME_MAX
        beq read_name
        cmp #'A'
        bcc store
        cmp #'Z' + 1
        bcs not_lower_case
        ora #'a' - 'A'
not_lower_case:
        and #$7F                ; a shifted letter is a capital
store:  sta name,x
        inc count
        bne read_name
name_read:
        ldx count
        lda #0
        sta name,x

find_type:
        jsr read_character
        bmi none
        beq _file_next_name
        cmp #' '
        beq find_type
        cmp #'*'                ; it was never closed, but it holds its name all the same
        beq find_type
        pha
        jsr skip_to_line_end
        pla
        cmp #'S'                ; SEQ
        bne _file_next_name
        lda #<name
        ldx #>name
        rts
none:   tax
        rts
.endproc
