package likeness.match;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import likeness.cluster.Clusters;
import likeness.format.data.DataFile;
import likeness.format.data.OpenedData;
import likeness.format.table.MemorySource;
import likeness.store.Dataset;
import likeness.work.Work;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In a short register, the entries of a series stay apart and copies join. A row that starts with = is a copy of the one before. */
class SeriesTest {
    @ParameterizedTest
    @ValueSource(strings = {"""
            code,title,lecturer,room
            MATH101,Calculus I,Dr Alice Wong,B12
            =MATH 101,Calculus 1,Alice Wong,B12
            MATH102,Calculus II,Dr Alice Wong,B12
            CHEM210,Organic Chemistry,Prof Ben Okafor,C3
            CHEM220,Inorganic Chemistry,Prof Ben Okafor,C3
            ECON110,Microeconomics,Carla Diaz,A1
            ECON120,Macroeconomics,Carla Diaz,A1
            HIST305,Medieval Europe,Dan Frost,D7
            =HIST-305,Medieval Europe,D. Frost,D7
            PHYS150,Mechanics,Eva Lind,E2
            BIOL240,Genetics,Farid Aziz,F9
            PHIL100,Logic,Gina Rossi,G4
            """, """
            producer,wine,vintage,bottle
            Chateau Margaux,Grand Vin,2015,750 ml
            =Château Margaux,Grand Vin,2015,750ml
            Chateau Margaux,Grand Vin,2016,750 ml
            Penfolds,Bin 389 Cabernet Shiraz,2018,750 ml
            =PENFOLDS,Bin 389 Cabernet-Shiraz,2018,750 ml
            Penfolds,Bin 407 Cabernet Sauvignon,2018,750 ml
            Antinori,Tignanello,2019,750 ml
            Antinori,Solaia,2019,750 ml
            Cloudy Bay,Sauvignon Blanc,2022,750 ml
            Cloudy Bay,Pinot Noir,2020,750 ml
            Vega Sicilia,Unico,2012,750 ml
            Ridge,Monte Bello,2017,750 ml
            """, """
            building,room,floor,capacity,use
            Newton Hall,101,1,40,Lecture
            =Newton hall,101,1,40,lecture
            Newton Hall,102,1,40,Lecture
            Newton Hall,201,2,24,Seminar
            Newton Hall,202,2,24,Seminar
            Curie Building,G04,0,16,Laboratory
            =Curie Bldg,G04,0,16,Laboratory
            Curie Building,G05,0,16,Laboratory
            Main Library,Reading Room,1,120,Study
            Turing Centre,3.14,3,30,Computer lab
            Turing Centre,3.15,3,30,Computer lab
            Sports Pavilion,Hall A,0,300,Sport
            """, """
            team,league,coach,ground
            Riverside Rovers U12,County Youth,Sam Porter,Mill Lane
            Riverside Rovers U14,County Youth,Sam Porter,Mill Lane
            =Riverside Rovers U-14,County Youth,S. Porter,Mill Lane
            Hilltop United U12,County Youth,Ana Costa,Beacon Park
            Hilltop United U13,County Youth,Ana Costa,Beacon Park
            Oakwood Athletic,Sunday League,Ken Adams,The Rec
            Oakwood Athletic Reserves,Sunday League,Paul Dunn,The Rec
            St Mary's Celtic,Sunday League,Joe Byrne,Church Field
            =St Marys Celtic,Sunday League,Joe Byrne,Church Field
            Dockers FC,Works League,Ian Moss,Quay Road
            Parkside Ladies,Women's League,Beth Cole,Parkside
            """})
    void theClustersAreTheEntries(String table) {
        List<String> lines = table.lines().skip(1).toList();
        List<String> columns = List.of(table.lines().findFirst().orElseThrow().split(","));
        List<List<String>> rows = lines.stream()
                .map(line -> List.of(line.replace("=", "").split(",")))
                .toList();
        Dataset dataset = OpenedData.read(
                        List.of(DataFile.of(new MemorySource("list", columns, rows))), Work.onAllCores())
                .dataset();

        Clusters clusters = Pipeline.match(dataset, Work.onAllCores()).clusters();

        assertThat(clusters.count())
                .isEqualTo(lines.stream().filter(line -> !line.startsWith("=")).count());
        assertThat(IntStream.range(1, lines.size()).filter(row -> lines.get(row).startsWith("=")))
                .allMatch(row -> clusters.together(dataset.profileAt(0, row - 1), dataset.profileAt(0, row)));
    }
}
