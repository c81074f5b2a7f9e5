package likeness.format.parquet;

/** The values of a page or a dictionary in UTF-8, as ranges of one array. A blank value has no length. */
record Texts(byte[] bytes, int[] start, int[] length) {
    static final Texts NONE = new Texts(new byte[0], new int[0], new int[0]);
}
