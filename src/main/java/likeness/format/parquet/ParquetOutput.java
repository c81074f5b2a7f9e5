package likeness.format.parquet;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import likeness.format.file.StoredColumn;
import likeness.work.Work;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.DateType;
import org.apache.parquet.format.DecimalType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.MicroSeconds;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.StringType;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.TimestampType;
import org.apache.parquet.format.Type;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;

/** Writes flat, optional columns with dictionaries and snappy. Row groups are encoded on several threads. */
public final class ParquetOutput {
    private static final int CELLS_PER_GROUP = 1_500_000;
    private static final int MOST_GROUPS_HELD = 4;

    private final List<StoredColumn> columns;
    private final IntFunction<@Nullable Object[]> row;
    private final List<SchemaElement> elements;

    public ParquetOutput(List<StoredColumn> columns, IntFunction<@Nullable Object[]> row) {
        this.columns = columns;
        this.row = row;
        this.elements = columns.stream().map(ParquetOutput::element).toList();
    }

    public void write(int rows, OutputStream out, String stage, Work work) throws IOException {
        int rowsPerGroup = CELLS_PER_GROUP / Math.max(1, columns.size());
        int rowsPerBatch = rowsPerGroup * Math.min(work.threads(), MOST_GROUPS_HELD);
        List<RowGroup> groups = new ArrayList<>();
        out.write(Footer.MAGIC);
        long position = Footer.MAGIC.length;
        for (int start = 0; start < rows; start += rowsPerBatch) {
            work.report(stage, (double) start / rows);
            int first = start;
            for (List<ChunkWriter> chunks : work.quietly()
                    .mapRanges(
                            "",
                            Math.min(rowsPerBatch, rows - start),
                            rowsPerGroup,
                            (from, to) -> encode(first + from, first + to))) {
                List<ColumnChunk> written = new ArrayList<>();
                for (ChunkWriter chunk : chunks) {
                    ColumnChunk placed = chunk.writeTo(out, position);
                    position += placed.meta_data.total_compressed_size;
                    written.add(placed);
                }
                groups.add(new RowGroup(
                        written,
                        written.stream()
                                .mapToLong(chunk -> chunk.meta_data.total_uncompressed_size)
                                .sum(),
                        written.get(0).meta_data.num_values));
            }
        }
        List<SchemaElement> schema = new ArrayList<>(elements);
        schema.add(0, new SchemaElement("schema").setNum_children(elements.size()));
        Footer.write(new FileMetaData(1, schema, rows, groups).setCreated_by("Likeness"), out);
    }

    private List<ChunkWriter> encode(int from, int to) {
        MessageType schema = new MessageType(
                "schema",
                elements.stream()
                        .<org.apache.parquet.schema.Type>map(Leaf::typeOf)
                        .toList());
        Map<ColumnDescriptor, ChunkWriter> chunks = new LinkedHashMap<>();
        schema.getColumns().forEach(column -> chunks.put(column, new ChunkWriter(elements.get(chunks.size()))));
        ParquetProperties properties = ParquetProperties.builder()
                .withStatisticsEnabled(false)
                .withSizeStatisticsEnabled(false)
                .build();
        try (ColumnWriteStore store = properties.newColumnWriteStore(schema, chunks::get)) {
            List<ColumnWriter> writers =
                    chunks.keySet().stream().map(store::getColumnWriter).toList();
            for (int i = from; i < to; i++) {
                @Nullable Object[] values = row.apply(i);
                for (int column = 0; column < values.length; column++) {
                    put(writers.get(column), columns.get(column).type(), values[column]);
                }
                store.endRecord();
            }
        }
        return List.copyOf(chunks.values());
    }

    /** The two numbers after a value are its repetition and definition levels. */
    private static void put(ColumnWriter writer, StoredColumn.Type type, @Nullable Object value) {
        if (value == null) {
            writer.writeNull(0, 0);
            return;
        }
        switch (type) {
            case INTEGER -> writer.write((long) value, 0, 1);
            case DOUBLE -> writer.write((double) value, 0, 1);
            case DECIMAL -> writer.write(((BigDecimal) value).unscaledValue().longValueExact(), 0, 1);
            case DATE -> writer.write((int) ((LocalDate) value).toEpochDay(), 0, 1);
            case TIMESTAMP ->
                writer.write(
                        ChronoUnit.MILLIS.between(LocalDate.EPOCH.atStartOfDay(), (LocalDateTime) value) * 1_000, 0, 1);
            case TEXT ->
                writer.write(Binary.fromConstantByteArray(((String) value).getBytes(StandardCharsets.UTF_8)), 0, 1);
        }
    }

    private static SchemaElement element(StoredColumn column) {
        SchemaElement element = new SchemaElement(column.name()).setRepetition_type(FieldRepetitionType.OPTIONAL);
        return switch (column.type()) {
            case INTEGER -> element.setType(Type.INT64);
            case DOUBLE -> element.setType(Type.DOUBLE);
            case DECIMAL ->
                element.setType(Type.INT64)
                        .setLogicalType(LogicalType.DECIMAL(new DecimalType(column.scale(), StoredColumn.PRECISION)))
                        .setConverted_type(ConvertedType.DECIMAL)
                        .setScale(column.scale())
                        .setPrecision(StoredColumn.PRECISION);
            case DATE ->
                element.setType(Type.INT32)
                        .setLogicalType(LogicalType.DATE(new DateType()))
                        .setConverted_type(ConvertedType.DATE);
            case TIMESTAMP ->
                element.setType(Type.INT64)
                        .setLogicalType(
                                LogicalType.TIMESTAMP(new TimestampType(false, TimeUnit.MICROS(new MicroSeconds()))));
            case TEXT ->
                element.setType(Type.BYTE_ARRAY)
                        .setLogicalType(LogicalType.STRING(new StringType()))
                        .setConverted_type(ConvertedType.UTF8);
        };
    }
}
