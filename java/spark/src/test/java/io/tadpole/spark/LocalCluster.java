package io.tadpole.spark;

import org.apache.spark.SparkConf;
import org.apache.spark.sql.SparkSession;

/** Starts Spark on loopback. */
final class LocalCluster {
  private LocalCluster() {}

  /** Returns the settings of two executor JVMs, each with one core and this heap. */
  static SparkConf twoExecutors(int mebibytes) {
    return kryo(loopback())
        .setMaster("local-cluster[2,1," + mebibytes + "]")
        .set("spark.executor.memory", mebibytes + "m")
        .set("spark.executor.extraClassPath", System.getProperty("java.class.path"))
        // The first job waits for both executors.
        .set("spark.cores.max", "2")
        .set("spark.scheduler.minRegisteredResourcesRatio", "1")
        .set("spark.scheduler.maxRegisteredResourcesWaitingTime", "5min")
        .set("spark.task.maxFailures", "1");
  }

  static SparkConf loopback() {
    return new SparkConf()
        .setAppName("tadpole")
        .set("spark.driver.host", "127.0.0.1")
        .set("spark.ui.enabled", "false")
        .set("spark.master.rest.enabled", "false");
  }

  static SparkConf kryo(SparkConf conf) {
    conf.set("spark.serializer", "org.apache.spark.serializer.KryoSerializer");
    conf.set("spark.kryo.registrator", "io.tadpole.spark.TadpoleRegistrator");
    return conf;
  }

  static SparkSession start(SparkConf conf) {
    return SparkSession.builder().config(conf).getOrCreate();
  }
}
