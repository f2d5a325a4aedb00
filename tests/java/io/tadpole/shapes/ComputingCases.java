package io.tadpole.shapes;

import io.tadpole.BooleanIndexing;
import io.tadpole.Conditions;
import io.tadpole.DataType;
import io.tadpole.INDArray;
import io.tadpole.Nd4j;
import io.tadpole.ScatterUpdate;
import io.tadpole.Transforms;

/** Calls that test, combine or summarise elements. */
@SuppressWarnings("deprecation")
final class ComputingCases extends Cases {
  ComputingCases() {
    computes("getWhere", x -> x.getWhere(4, Conditions.greaterThan()));
    computes(
        "putWhere", x -> x.putWhere(x.flip(), x.like().assign(1), Conditions.lessThanOrEqual()));
    computes("putWhereWithMask", x -> x.putWhereWithMask(x.gt(4), 0));
    computes("where", x -> Nd4j.where(x.gt(4), x, x.flip())[0]);
    computes("accumulate", x -> Nd4j.accumulate(x, x.flip(), x));
    computes("scatterAdd", x -> Nd4j.base().scatterAdd(x, ints(2, 0, 2), x));
    computes("scatterMultiply", x -> Nd4j.base().scatterMul(x, ints(2, 0, 2), ints(1, 2, 3, 0)));
    computes("scatterMax", x -> Nd4j.base().scatterMax(x, ints(2, 0, 2), x));
    computes("scatterMin", x -> Nd4j.base().scatterMin(x, ints(2, 0, 2), x));
    computes("scatterSubtract", x -> Nd4j.base().scatterSub(x, ints(1), x.getRow(1).gt(0)));
    computes("scatterDivide", x -> Nd4j.base().scatterDiv(x.mul(4), ints(1, 1), ints(2)));
    computes("segmentSum", x -> Nd4j.base().segmentSum(x, ints(0, 0, 2)));
    computes("segmentProd", x -> Nd4j.base().segmentProd(x, ints(0, 0, 2)));
    computes("segmentMax", x -> Nd4j.base().segmentMax(x, ints(0, 0, 2)));
    computes("segmentMin", x -> Nd4j.base().segmentMin(x, ints(0, 0, 2)));
    computes("unsortedSegmentSum", x -> Nd4j.base().unsortedSegmentSum(x, ints(2, 0, 2), 4));
    derives("segmentMean", x -> Nd4j.base().segmentMean(x, ints(0, 0, 1)));
    derives("segmentSqrtN", x -> Nd4j.base().unsortedSegmentSqrtN(x, ints(1, 1, 1, 1), 2));
    derives("oneHot", x -> Nd4j.base().oneHot(x, 8));
    derives("oneHotFirst", x -> Nd4j.base().oneHot(x, 4, 0, 5, 1));
    derives("sequenceMask", x -> Nd4j.base().sequenceMask(x, 6, DataType.INT));
    computes("sortRows", x -> Nd4j.sortRows(x, -1, true));
    computes("sortColumns", x -> Nd4j.sortColumns(x, 0, false));
    derives("nonzero", x -> Nd4j.base().where(x));
    derives("whereIndices", x -> Nd4j.pile(Nd4j.where(x, null, null)));
    derives("condGreaterOrEqual", x -> x.cond(Conditions.absGreaterThanOrEqual(7)));
    derives("count", x -> Nd4j.base().matchConditionCount(x, Conditions.notEquals(3), 0));
    derives("firstIndex", x -> BooleanIndexing.firstIndex(x, Conditions.greaterThan(7), 1));
    derives("lastIndex", x -> BooleanIndexing.lastIndex(x, Conditions.lessThan(3)));
    updates(
        "scatterUpdate",
        x -> Nd4j.scatterUpdate(ScatterUpdate.UpdateOp.ADD, x, ints(3, 3), x.narrow(1, 0, 2), 0));
    updates("replaceWhere", x -> x.replaceWhere(x.flip(), Conditions.greaterThan(4)));
    updates("assignIf", x -> x.assignIf(x.flip(), Conditions.greaterThan(4)));
    computes(
        "chooseFrom",
        x -> BooleanIndexing.chooseFrom(new INDArray[] {x, x.flip()}, Conditions.greaterThan()));
    computes("scalarMax", x -> Nd4j.base().scalarMax(x, 4));
    computes("scalarMin", x -> Nd4j.base().scalarMin(x, 4));
    computes("unsortedSegmentMax", x -> Nd4j.base().unsortedSegmentMax(x, ints(1, 0, 1), 2));
    computes("unsortedSegmentMin", x -> Nd4j.base().unsortedSegmentMin(x, ints(1, 0, 1), 2));
    computes("unsortedSegmentProd", x -> Nd4j.base().unsortedSegmentProd(x, ints(1, 0, 1), 3));
    derives("unsortedSegmentMean", x -> Nd4j.base().unsortedSegmentMean(x, ints(1, 0, 1), 3));
    derives("baseNorm1", x -> Nd4j.base().norm1(x, 0));
    derives("baseNorm2", x -> Nd4j.base().norm2(x, 0));
    derives("baseNormmax", x -> Nd4j.base().normmax(x, 0));
    derives("baseSquaredNorm", x -> Nd4j.base().squaredNorm(x, true, 0));
    derives("baseDeviation", x -> Nd4j.base().standardDeviation(x, false, 0));
    derives("baseProd", x -> Nd4j.base().prod(x, 0));
    derives("baseArgmin", x -> Nd4j.base().argmin(x, true, -1));
    derives("baseAll", x -> Nd4j.base().all(x, 0));
    derives(
        "baseComparisons",
        x -> Nd4j.pile(Nd4j.base().gte(x, 3), Nd4j.base().lt(x, 3), Nd4j.base().lte(x, x.flip())));
    derives("sizeAt", x -> Nd4j.base().sizeAt(x, -1));
    derives("match", x -> x.match(x.flip(), Conditions.greaterThan()));
    derives("scan", x -> Nd4j.scalar(x.scan(Conditions.greaterThan(4)).doubleValue()));
    derives(
        "allPass",
        x -> Nd4j.createFromArray(BooleanIndexing.and(x, Conditions.greaterThan(0), 0, 1)));
    derives(
        "anyPass", x -> Nd4j.createFromArray(BooleanIndexing.or(x, Conditions.greaterThan(8), 1)));
    derives("convertToDoubles", x -> x.convertToFloats().convertToDoubles());
    derives("condEqual", x -> x.cond(Conditions.equals(3)));
    derives("condNotEqual", x -> Nd4j.base().matchCondition(x, Conditions.notEquals(3)));
    derives("condGreater", x -> x.cond(Conditions.greaterThan(3)));
    derives("condLess", x -> x.cond(Conditions.lessThan(3)));
    derives("condLessOrEqual", x -> x.cond(Conditions.lessThanOrEqual(3)));
    derives("condNan", x -> special(x).cond(Conditions.isNan()));
    derives("condInfinite", x -> special(x).cond(Conditions.isInfinite()));
    derives("condFinite", x -> special(x).cond(Conditions.isFinite()));
    derives("condNotFinite", x -> special(x).cond(Conditions.notFinite()));
    derives("clearNans", x -> withoutNans(special(x)).eq(0));
    updates(
        "scatterReverseSubtract",
        x -> Nd4j.scatterUpdate(ScatterUpdate.UpdateOp.REVERSE_SUBTRACT, x, ints(1), ints(10), 1));
    updates(
        "scatterReverseDivide",
        x -> Nd4j.scatterUpdate(ScatterUpdate.UpdateOp.REVERSE_DIVIDE, x, ints(1), ints(20), 1));
    updates("applyWhere", x -> BooleanIndexing.applyWhere(x, Conditions.greaterThan(4), 1));
    updates("cumprodi", x -> x.cumprodi(0));
    updates("cumsumi", x -> x.cumsumi(-1));
    updates("condi", x -> x.condi(Conditions.greaterThan(4)));
  }

  /** NaN below 3, an infinity at 3, and finite values above. */
  private static INDArray special(INDArray x) {
    return Transforms.log(x.castTo(DataType.DOUBLE).sub(3));
  }

  private static INDArray withoutNans(INDArray x) {
    Nd4j.clearNans(x);
    return x;
  }
}
