// What makes each ECCO opening. The codes are xqbase.com's. The moves follow from their names, and the limits were fitted to
// the codes in the Chinese Chess Practical Dataset (Yu-Han Tseng and Bo-Nian Chen, CC BY 4.0).

/**
 * A line gives a code, and the moves that it adds to the code above it that is indented less. `h2e2@1` must be made within
 * one round, `|` gives a choice, and Black's moves are in capitals. Of two that fit at one indent, the later is the one.
 */
export const ECCO = `
A01 f0e1@1
A02 h0i2@1
A03 h2i2@1
A04 h2h4@1
A05 h2h6@1
A06 h2g2@1
A07 h2c2@1
A08 i3i4@1
A10 g0e2@1
 A11 G9E7@1
 A12 C9E7@1
 A13 H9G7@1
 A14 B9C7@1
  A15 g3g4@2
  A16 c3c4@2
 A20 H7F7@1
 A21 B7D7@1
  A22 b0c2@2
  A23 b0a2@2
  A24 a0a1|i0i1@2
  A25 g3g4@2
  A26 c3c4@2
 A27 H7E7@1
  A28 h0g2@3 b0c2@5
 A29 B7E7@1
 A30 H7D7@1
  A31 h0g2@2
   A32 i0h0@3 G6G5@3
    A33 h2i2@4
    A34 c3c4@4
 A35 B7F7@1
 A36 G6G5@1
  A37 b0c2@2
  A38 c3c4@2
 A39 C6C5@1
A40 h0g2@1
 A41 G6G5@1
  A42 h2i2@2
  A43 b2d2|h2f2@2
  A44 b2e2|h2e2@2
  A45 c3c4@2
A50 h2f2@1
 A51 H9G7@1
 A52 B7E7@1
  A53 b0c2@2 h0g2@4
 A54 G6G5@1
A60 h2d2@1
 A61 H9G7@1
 A62 I9I8@1
 A63 H7E7@1
  A64 i0h0@3
   A65 I9I8@3
B00 h2e2@1
 B01 B9C7@1
  B02 D9E8@3
  B03 I9I7@3
  B10 H9I7@6
  B04 B7A7@2
  B12 I9I8@2 I8D8@3
   B13 b2b4@4
   B14 c3c4@4
  B30 H7F7@3
   B11 H9I7@6
 B05 H9G7@1
  B06 I9I8@3
  B07 H7H3@4
  B20 I9H9@4 H7I7@4
   B21 c0a2@5 H9H4@4
   B22 i0i1@5
   B23 b2b4@5
   B24 b2b6@5
   B25 c3c4@5 g3g4@5
 C00 H9G7@3 B9C7@4
  C01 b0c2@5
   C02 c2d4@8
   C03 e3e4@6
    C04 B7B3@6 H7H3@6
  C05 b0a2@5
   C06 a0a1@6
  C99 b2a2@6
  C10 i0i1@5
   C11 c2d4@7
   C12 b2b4@8
   C13 b2a2@7
   C14 e3e4@7
  C15 h0h4@6
   C16 b0c2|b0a2@6
  C17 h0h6@7
   C18 b0c2@5
    C20 G6G5@5 C6C5@5
     C21 a0a1@6
      C22 B7B6@6
       C23 g3g4@9
       C24 c3c4@8
        C25 g3g4@9
   C19 b0a2@6
  C50 b2d2@6
   C51 b0a2@5
    C52 G6G5@5 A9B9@5
     C53 B7B3@6
   C54 h0h6@4
    C55 G6G5@5 A9B9@5
    C56 G6G5@5 C6C5@5
  C60 b2c2@6
   C61 G6G5@4
    C62 A9B9@5
     C63 a0b0@6
      C64 H7H3@6
      C65 B7B5@6
      C66 B7B3@6
    C67 B7B5@5
    C68 c3c4@5
   C70 C6C5@4
    C71 C7B5@5
    C72 g3g4@5 A6A5@6 C7B5@6
     C73 a0a1@7
      C74 G9E7@7
       C75 g2f4@8
       C76 h0h4@8
      C77 C9E7@7
      C78 A5A4@7
  C80 b2b4@6
   C81 G9E7@5
    C82 A9A8@6
    C83 H7H5@6
   C84 C9E7@5
   C85 G7H5@5 c2d4@6
    C86 i0i1@7
  C90 b2b6@6
   C91 g3g4@5 C6C5@4
    C92 b0c2@6
    C93 b0a2@6
     C94 D9E8|F9E8@6
     C95 G6G5@6
     C96 A6A5@6
      C97 b6c6@7
    C98 b6c6@6
  C30 c3c4@5 h0h6@5 G6G5@4
   C31 D9E8|F9E8@5
   C32 C9E7|G9E7@5
   C33 A9A8@5
   C34 B7B3@5
   C35 G7F5@5
    C36 b0c2@6
     C37 C9E7@6
      C38 b2b3@7
      C39 b2a2@7
   C40 H7I7@5
    C41 I7I8@6
     C42 b0c2@7
      C43 D9E8@7
       C44 c2d4@8
       C45 b2a2@8
        C46 A9B9@8
     C47 b0a2@7
     C48 b2d2@7
     C49 e3e4@7
 B31 B9C7@1 H7F7@3 H9G7@5
  B32 c3c4@2 b0c2@3
  B33 h0h6@5
  B34 i0i1@5
  B35 b2b4@5
  B36 b2b6@6
  B40 b2d2@6
   B41 b0c2@7
    B42 A9B9@4
     B43 B7A7@5
      B44 G6G5@6
   B45 b0a2@6
  B50 b2c2@6
   B51 I9H9@6
   B52 I9I8@6
   B53 A9B9@5
   B54 g3g4@4 C6C5@4
    B55 A9B9@6 B7B3@8
     B56 c3c4@9 g4g5@10
 D00 H7E7@1
  D01 I9I8@3
  D02 I9H9@3
  D03 i0i1@3
   D04 I9H9@3 h0g2@2
    D05 H9H5@4
  D10 i0h0@3
   D11 I9I8@5
   D12 A9A8@5
   D13 I9H9@5
   D14 B7B3@5
   D15 B7A7@5
   D20 I9I8@3
    D21 f0e1|d0e1@5
    D22 b0a2@5
    D24 h0h6@5
    D25 b2d2@4
    D26 g3g4@5
    D27 c3c4@5
    D23 h0h4@6
    D28 g3g4@6 c3c4@6
     D29 A9A8@6
 D51 H9G7@1 B7E7@4
  D52 i0h0@5
   D53 h0h6@6
  D54 a0b0@5
   D55 i0h0@6
 D30 H9G7@1 H7H3@4 B7E7@5
  D31 g3g4@4
   D32 g2f4@5
   D33 b0c2@5
   D34 b0a2@5
   D35 b2b7@5
   D36 c3c4@5
 D40 H9G7@1 H7I7@3 B7E7@6
  D41 e3e4@5 H9H4@4
  D42 a0b0@5
  D43 c3c4@5 g3g4@5
 D50 B7E7@1
E00 c3c4@1
 E01 C9E7|G9E7@1
  E02 b0c2@2
 E03 H7E7|B7E7@1
 E04 H7F7|B7D7|H7D7|B7F7@1
 E05 H7C7@1
 E06 H9G7@1
  E07 b0c2@2
  E08 g3g4@2
   E09 B7C7@2
 E10 B7C7@1
  E11 c0e2|g0e2@2
  E12 b2e2@2
  E13 h2e2@2
   E14 G9E7@2
    E15 b0a2@3
     E16 B9A7@3
   E17 H7E7@2
   E20 C9E7@2
    E21 d0e1|f0e1@3
    E22 h0g2@3
     E23 I9I8@3
      E24 i0h0@4 I8B8@4
       E25 c2d4@7 D9E8@7
       E26 c2d4@7 B8B2@7
       E27 c2d4@7 I6I5@7
     E30 C6C5@3
      E31 C5C4@4
       E32 i0h0@5 b0a2@5 B9D8@5
       E33 i0h0@5 b0a2@5 I9I8@5
        E34 d0e1@6
        E35 h0h4@6
        E36 a0b0@6
    E37 b0a2@3
    E38 e2e6@3
 E40 G6G5@1
  E41 b0c2@2
  E46 h2g2@2
   E47 H7E7@2
   E48 B7E7@2
 E42 b0c2@2 G6G5@2 H9G7@2
  E43 c0e2|g0e2@3
  E44 a0a1@3
  E45 b2a2@3
`;
