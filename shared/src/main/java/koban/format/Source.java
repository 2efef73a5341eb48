package koban.format;

import koban.format.text.Encoding;

/** A file's bytes with their text. */
@SuppressWarnings("ArrayRecordComponent")
record Source(byte[] bytes, Encoding encoding, String text) {
    static Source of(byte[] bytes) {
        Encoding encoding = Encoding.of(bytes);
        return new Source(bytes, encoding, encoding.decode(bytes));
    }
}
