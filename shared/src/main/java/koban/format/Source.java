package koban.format;

import koban.format.text.Encoding;
import koban.format.text.LongText;

/** A file's bytes with their text. Made in a step of its own, so that the plain bytes are let go before parsing. */
record Source(KeptBytes bytes, Encoding encoding, LongText text) {
    static Source of(byte[] bytes) {
        Encoding encoding = Encoding.of(bytes);
        return new Source(new KeptBytes(bytes), encoding, encoding.decode(bytes));
    }
}
