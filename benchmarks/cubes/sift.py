"""The baseline: plain SIFT, with Lowe's ratio test and a RANSAC fit against each example."""

import cv2
import numpy as np

_SIDE = 160
_LEAST_INLIERS = 5


class Sift:
    def __init__(self, examples):
        """`examples` are names with their cropped pictures."""
        self._sift, self._matcher = cv2.SIFT_create(), cv2.BFMatcher()
        self._examples = [(name, *self._describe(picture)) for name, picture in examples]

    def _describe(self, picture):
        grey = cv2.resize(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), (_SIDE, _SIDE), interpolation=cv2.INTER_AREA)
        points, descriptors = self._sift.detectAndCompute(grey, None)
        return np.float32([point.pt for point in points]), descriptors

    def name(self, picture):
        points, descriptors = self._describe(picture)
        best, most = None, _LEAST_INLIERS - 1
        for name, their_points, theirs in self._examples:
            if len(points) < 2 or len(their_points) < 2:
                continue
            pairs = self._matcher.knnMatch(descriptors, theirs, k=2)
            good = [(one.queryIdx, one.trainIdx) for one, two in pairs if one.distance < 0.75 * two.distance]
            if len(good) >= 4:
                mine, others = np.transpose(good)
                fit, inliers = cv2.estimateAffinePartial2D(points[mine], their_points[others], ransacReprojThreshold=5)
                if fit is not None and np.hypot(*fit[0, :2]) > 0.4 and inliers.sum() > most:
                    best, most = name, inliers.sum()
        return best
